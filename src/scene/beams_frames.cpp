#include "scene/beams_frames.hpp"

#include <cassert>

#include "puzzle/at_step.hpp"

namespace gridlight::scene {

std::optional<std::uint64_t> BeamsSubject::last_step(const BeamsFrame& frame) const {
  if (sweep) return beams::entry_count(floor.size()) - 1;
  if (!frame.run) return std::nullopt;
  return std::max<std::uint64_t>(frame.run->arrivals().last_step(),
                                 frame.faulty ? frame.faulty->last_step() : 0);
}

Colouring BeamsSubject::shown_colouring() const {
  if (sweep) return Colouring::loop;
  return check == CheckMarks{} ? colouring : Colouring::plain;
}

BeamsFrame BeamsSubject::stand_in(const BeamsSubject& earlier, const BeamsFrame& frame) const {
  if (floor.size() != earlier.floor.size()) return {};
  if (!frame.run || (!sweep && frame.run->arrivals().entry() != entry)) return {.loop = frame.loop};
  return {.run = frame.run, .loop = frame.loop, .own = frame.own};
}

BeamsFrame BeamsFrameMaker::frame_from(beams::Entry entry, const BeamsFrame& last, const Job& job) const {
  assert(fits(entry, subject_.floor.size()));
  const auto kept_or_made = [&](const std::shared_ptr<const BeamsRun>& known, const auto& source,
                                const Job& its_job) {
    const bool is_right =
        known && known->arrivals().entry() == entry && known->arrivals().floor() == subject_.floor;
    return is_right ? known : std::make_shared<const BeamsRun>(source, entry, its_job);
  };
  if (subject_.shown_colouring() != Colouring::loop) return {kept_or_made(last.run, subject_.floor, job)};

  BeamsFrame frame = {kept_or_made(last.run, subject_.floor, job.part(0, 0.5))};
  const bool knows_loop = last.loop && last.loop->floor == subject_.floor;
  frame.loop = knows_loop ? last.loop : std::make_shared<const Loop>(subject_.floor, job.part(0.5, 0.95));
  frame.own = frame.loop->main.is_reached_from(entry) ? kept_or_made(last.own, *frame.loop, job.part(0.95, 1))
                                                      : frame.run;
  return frame;
}

BeamsFrame BeamsFrameMaker::at(std::uint64_t step, const BeamsFrame& last, const Job& job) {
  if (subject_.sweep) {
    const auto turn = static_cast<int>(step);
    BeamsFrame frame = frame_from(best_of_turns(*subject_.sweep, 0, turn), last, job.part(0, 0.8));
    if (step < subject_.last_step(frame))
      frame.tried = std::make_shared<const BeamsRun>(
          *frame.loop, beams::entry_at_turn(turn, subject_.floor.size()), job.part(0.8, 1));
    return frame;
  }
  BeamsFrame frame = frame_from(subject_.entry, last, job);
  if (const auto& fault = subject_.check.fault) {
    if (!faulty_)
      faulty_ = std::make_shared<check::FaultyRun>(subject_.floor, Question{fault->entry}, Part::one,
                                                   fault->fault.value(), job);
    if (subject_.floor.size().longer_side() <= check::FaultyRun::longest_side_in_detail)
      frame.faulty = faulty_;
    // Light from two entries differs whether or not there is a mistake.
    if (fault->entry != subject_.entry) return frame;
    // The faulty run may be the longer one, so at the end of the right run it is shown at its own end.
    const std::uint64_t faulty_step = step < subject_.last_step(frame) ? step : faulty_->last_step();
    frame.difference = {bitmap_of({energized_map(frame.run->arrivals(), step, job.quiet())}, job),
                        bitmap_of({faulty_->at(faulty_step, job.quiet())}, job)};
  }
  return frame;
}

View view_of(const BeamsSubject& subject, const BeamsFrame& frame, const BeamsMarks& marks, Moment moment) {
  BeamsView beams = {.floor = subject.floor,
                     .run = frame.run,
                     .heat = 0,
                     .colouring = subject.shown_colouring(),
                     .ranking = marks.ranking};
  if (beams.colouring == Colouring::loop && frame.own) {
    beams.loop = frame.loop;
    beams.own = frame.own;
  }
  if (subject.sweep) {
    beams.preview = frame.tried;
    beams.preview_fade = moment.fade;
    beams.sweeping = true;
    return {beams};
  }
  const bool is_at_end = frame.run && moment.step >= subject.last_step(frame);
  if (!is_at_end || moment.heat > 0) {
    // As the last heads cool, they leave their tiles.
    beams.time = static_cast<double>(moment.step) + (is_at_end ? 1 - moment.heat : moment.fraction);
    beams.heat = moment.heat;
  }
  beams.preview = marks.preview;
  beams.path = marks.path;
  View view = {beams, frame.difference};
  if (frame.faulty)
    view.right_and_faulty = {beams, BeamsView{.floor = beams.floor,
                                              .run = beams.run,
                                              .time = beams.time,
                                              .heat = beams.heat,
                                              .colouring = beams.colouring,
                                              .faulty = frame.faulty}};
  if (!marks.path.empty()) view.focus = marks.path.back();
  // A map of beams holds no times, so it is compared as a whole.
  if (const auto& mismatch = subject.check.mismatch) {
    view.difference = mismatch->cells;
    view.focus = mismatch->first;
  }
  return view;
}

}  // namespace gridlight::scene
