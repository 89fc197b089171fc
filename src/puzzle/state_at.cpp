#include "puzzle/state_at.hpp"

#include "lights/runner.hpp"
#include "puzzle/solve.hpp"

namespace gridlight {

BitGrid energized_map(const beams::Arrivals& arrivals, std::uint64_t step, const Job& job) {
  return BitGrid::where(arrivals.floor().size(), job,
                        [&](Point tile) { return arrivals.is_energized(tile, step); });
}

lights::Setup state_at(const Puzzle& puzzle, const Question& question, Part part,
                       std::optional<std::uint64_t> step, const Job& job) {
  validate(puzzle, question);
  if (const auto* floor = std::get_if<beams::Floor>(&puzzle)) {
    const beams::Arrivals arrivals(*floor, entry_for(*floor, question, part, job.part(0, 0.3)),
                                   job.part(0.3, 0.9));
    return {energized_map(arrivals, step.value_or(arrivals.last_step()), job.part(0.9, 1))};
  }
  const lights::Setup setup = setup_for(std::get<lights::Setup>(puzzle), part);
  lights::Runner runner(setup);
  runner.advance_to(step.value_or(question.steps), job);
  return continued(setup, runner.snapshot());
}

}  // namespace gridlight
