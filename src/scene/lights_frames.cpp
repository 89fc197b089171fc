#include "scene/lights_frames.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace gridlight::scene {
namespace {

/// The cells that are on in `a` and off in `b`, which has the same size.
std::uint64_t count_only_in(const BitGrid& a, const BitGrid& b) {
  std::uint64_t count = 0;
  for (int y = 0; y < a.size().height; ++y)
    for (std::size_t i = 0; i < a.row(y).size(); ++i) count += std::popcount(a.row(y)[i] & ~b.row(y)[i]);
  return count;
}

}  // namespace

std::optional<std::uint64_t> LightsSubject::last_step(const LightsFrame& /*frame*/) const {
  return check.mismatch ? std::max(steps, check.mismatch->step) : steps;
}

LightsFrame LightsSubject::stand_in(const LightsSubject& earlier, const LightsFrame& frame) const {
  if (setup.board.size() != earlier.setup.board.size()) return {};
  return {.lights = frame.lights, .shading = frame.shading};
}

LightsFrameMaker::LightsFrameMaker(LightsSubject subject, std::size_t memory)
    : subject_(std::move(subject)),
      replay_(setup_for(subject_.setup, subject_.part), memory),
      without_corners_(subject_.setup, memory) {
  assert(subject_.colouring != Colouring::corners || subject_.part == Part::two);
}

LightsFrame LightsFrameMaker::at(std::uint64_t step, const LightsFrame& last, const Job& job) {
  if (subject_.shown_colouring() == Colouring::age) {
    recent_.go_to(step, replay_, job);
    return {bitmap_of(recent_.present(), job),
            last.lights,
            {},
            {std::make_shared<const Ages>(recent_.ages(job))},
            last.shading};
  }
  const auto lights = bitmap_of(replay_.at(step, job), job);
  if (const auto& fault = subject_.check.fault) {
    if (!faulty_)
      faulty_.emplace(subject_.setup, Question{.steps = subject_.steps}, subject_.part, fault->fault.value(),
                      job);
    // The mistake may be in the number of steps, so at the end the faulty run is shown at its own end.
    const auto faulty =
        bitmap_of({faulty_->at(step < subject_.steps ? step : faulty_->last_step(), job)}, job);
    return {faulty, nullptr, Difference{lights, faulty}};
  }
  Shading shading;
  if (subject_.shown_colouring() == Colouring::corners) {
    const lights::Snapshot without = without_corners_.at(step, job);
    shading = {.without_corners = bitmap_of(without, job),
               .put_out = count_only_in(without.board, lights->snapshot().board)};
  }
  return {lights, last.lights, {}, shading, last.shading};
}

View view_of(const LightsSubject& subject, const LightsFrame& frame, Moment moment) {
  static const auto dark = bitmap_of({BitGrid({1, 1})}, {});
  LightsView lights = {frame.lights ? frame.lights : dark, frame.before, moment.fade,
                       setup_for(subject.setup, subject.part).stuck};
  if (subject.setup.has_corners()) lights.bounds = subject.setup.board.size();
  lights.shading = frame.shading;
  lights.shading_before = frame.shading_before;
  View view = {lights, frame.difference};
  if (subject.check.fault && frame.difference && lights.bounds &&
      lights.bounds->longer_side() <= check::FaultyRun::longest_side_in_detail) {
    LightsView right = lights;
    right.now = frame.difference->expected;
    view.right_and_faulty = {right, lights};
  }
  if (const auto& mismatch = subject.check.mismatch; mismatch && mismatch->step == moment.step) {
    view.difference = mismatch->cells;
    view.focus = mismatch->first;
  }
  return view;
}

}  // namespace gridlight::scene
