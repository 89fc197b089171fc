#include "scene/lights_frames.hpp"

#include <algorithm>
#include <cassert>

namespace gridlight::scene {

std::optional<std::uint64_t> LightsSubject::last_step(const LightsFrame& /*frame*/) const {
  return check.mismatch ? std::max(steps, check.mismatch->step) : steps;
}

LightsFrame LightsSubject::stand_in(const LightsSubject& earlier, const LightsFrame& frame) const {
  return {setup.board.size() == earlier.setup.board.size() ? frame.lights : nullptr};
}

LightsFrameMaker::LightsFrameMaker(LightsSubject subject, std::size_t memory)
    : subject_(std::move(subject)),
      replay_(setup_for(subject_.setup, subject_.part), memory),
      without_corners_(subject_.setup, memory) {
  assert(!subject_.marks_corners || subject_.part == Part::two);
}

LightsFrame LightsFrameMaker::at(std::uint64_t step, const LightsFrame& last, const Job& job) {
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
  if (!subject_.marks_corners) return {lights, last.lights};
  return {lights, last.lights, Difference{bitmap_of(without_corners_.at(step, job), job), lights}};
}

View view_of(const LightsSubject& subject, const LightsFrame& frame, Moment moment) {
  static const auto dark = bitmap_of({BitGrid({1, 1})}, {});
  LightsView lights = {frame.lights ? frame.lights : dark, frame.before, moment.fade,
                       setup_for(subject.setup, subject.part).stuck};
  if (subject.setup.has_corners()) lights.bounds = subject.setup.board.size();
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
