#include "check/faulty_run.hpp"

#include "check/faulty_answer.hpp"

namespace gridlight::check {
namespace {

template <class Deviation>
Deviation deviation_of(const Fault& fault) {
  return std::holds_alternative<OtherPart>(fault) ? Deviation{} : std::get<Deviation>(fault);
}

}  // namespace

BeamWalker walker_for(const beams::Floor& floor, const Fault& fault) {
  return {floor, deviation_of<BeamFault>(fault)};
}

LightStepper stepper_for(const lights::Setup& setup, std::uint64_t steps, Part part, const Fault& fault,
                         const Job& job) {
  return {setup, steps, std::holds_alternative<OtherPart>(fault) ? other_than(part) : part,
          deviation_of<LightFault>(fault), job};
}

std::uint64_t faulty_step(std::uint64_t step, const Fault& fault) {
  return LightStepper::last_step(step, deviation_of<LightFault>(fault));
}

FaultyRun::FaultyRun(const Puzzle& puzzle, const Question& question, Part part, const Finding& finding,
                     const Job& job)
    : entry_(finding.entry) {
  validate(puzzle, {.entry = entry_});
  if (const auto* floor = std::get_if<beams::Floor>(&puzzle)) {
    first_steps_ = walker_for(*floor, finding.fault).first_steps(entry_, job);
    last_step_ = first_steps_->last_step();
  } else {
    stepper_ = stepper_for(std::get<lights::Setup>(puzzle), question.steps, part, finding.fault, job);
    last_step_ = faulty_step(question.steps, finding.fault);
  }
}

BitGrid FaultyRun::at(std::uint64_t step, const Job& job) {
  if (first_steps_) return first_steps_->map_at(step, job);
  stepper_->go_to(std::min(step, last_step_), job);
  return stepper_->board();
}

}  // namespace gridlight::check
