#include "check/mistakes/faulty_run.hpp"

#include <algorithm>
#include <functional>

#include "check/mistakes/beam_walker.hpp"

namespace gridlight::check {

FaultyRun::FaultyRun(const Puzzle& puzzle, const Question& question, Part part, const Fault& fault,
                     const Job& job)
    : size_(size_of(puzzle)), entry_(question.entry) {
  validate(puzzle, question);
  const bool is_other_part = std::holds_alternative<OtherPart>(fault);
  if (const auto* floor = std::get_if<beams::Floor>(&puzzle)) {
    walk(*floor, is_other_part ? BeamRule{} : std::get<BeamRule>(fault), job);
    return;
  }
  stepper_.emplace(std::get<lights::Setup>(puzzle), question.steps, is_other_part ? other_than(part) : part,
                   is_other_part ? LightRule{} : std::get<LightRule>(fault), job);
  last_step_ = stepper_->last_step();
}

void FaultyRun::walk(const beams::Floor& floor, const BeamRule& rule, const Job& job) {
  first_steps_.resize(size_.area());
  if (size_.longer_side() <= longest_side_in_detail) half_beams_.resize(size_.area());
  const Walk walk = rule.walk.value_or(Walk{});
  BeamWalker walker(floor, walk);
  if (walk.kept != Walk::Kept::nothing) {
    for (const beams::Entry earlier : rule.entries(size_)) {
      if (earlier == entry_) break;
      job.check();
      walker.follow(rule.start(earlier, size_), [&](Beam beam, Headings /*ways*/, std::uint32_t /*step*/) {
        if (walk.kept == Walk::Kept::energized) first_steps_[index_of(beam.tile)] = 1;
      });
    }
  }
  walker.follow(rule.start(entry_, size_), std::bind_front(&FaultyRun::record, this));
}

void FaultyRun::record(Beam beam, Headings ways, std::uint32_t step) {
  const std::size_t index = index_of(beam.tile);
  if (first_steps_[index] == 0) first_steps_[index] = step;
  last_step_ = std::max<std::uint64_t>(last_step_, step);
  if (half_beams_.empty()) return;
  for (const beams::Heading side : beams::all_headings) {
    beams::HalfBeam& half = half_beams_[index][beams::index_of(side)];
    const bool inwards = side == opposite(beam.heading);
    if (half.step == 0 && (inwards || (ways & only(side)) != 0)) half = {step, inwards};
  }
}

std::optional<beams::HalfBeam> FaultyRun::half_beam(Point tile, beams::Heading side) const {
  const beams::HalfBeam half = half_beams_.at(index_of(tile))[beams::index_of(side)];
  return half.step > 0 ? std::optional(half) : std::nullopt;
}

bool FaultyRun::is_reached_at(Point tile, std::uint32_t step) const {
  return step > 0 && std::ranges::count(half_beams_.at(index_of(tile)), step, &beams::HalfBeam::step) > 0;
}

BitGrid FaultyRun::at(std::uint64_t step, const Job& job) {
  step = std::min(step, last_step_);
  const auto is_energized = [&](Point tile) { return first_step(tile) > 0 && first_step(tile) <= step; };
  if (!stepper_) return BitGrid::where(size_, job, is_energized);
  stepper_->go_to(step, job);
  return stepper_->board();
}

}  // namespace gridlight::check
