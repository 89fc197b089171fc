#include "check/faulty_answer.hpp"

#include "check/light_stepper.hpp"

namespace gridlight::check {

FaultySolver::FaultySolver(const Puzzle& puzzle, const Question& question, Part part, const Job& job)
    : puzzle_(puzzle),
      question_(question),
      part_(part),
      right_(solve(puzzle, question, {.only = part, .every_entry = part == Part::two}, job)) {}

FaultyAnswer FaultySolver::answer(const Fault& fault, std::optional<std::uint64_t> sought,
                                  const Job& job) const {
  if (const auto* of_lights = std::get_if<LightFault>(&fault)) {
    LightStepper stepper(std::get<lights::Setup>(puzzle_), question_.steps, part_, *of_lights, job.quiet());
    stepper.go_to(LightStepper::last_step(question_.steps, *of_lights), job);
    return {stepper.population()};
  }
  if (const auto* of_beams = std::get_if<BeamFault>(&fault)) {
    const auto& floor = std::get<beams::Floor>(puzzle_);
    return best_of_entries(
        floor, *of_beams,
        part_ == Part::one ? std::vector{question_.entry} : beams::all_entries(floor.size()), *right_.scores,
        sought, job);
  }
  const Part other = other_than(part_);
  const Solution solution = solve(puzzle_, question_, {.only = other}, job);
  const bool from_best = solution.scores && other == Part::two;
  return {solution.of(other).value().value,
          from_best ? solution.scores->best_entries().front() : question_.entry};
}

}  // namespace gridlight::check
