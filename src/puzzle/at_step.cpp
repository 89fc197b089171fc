#include "puzzle/at_step.hpp"

#include "lights/runner.hpp"

namespace gridlight {

BitGrid energized_map(const beams::Arrivals& arrivals, std::uint64_t step, const Job& job) {
  return BitGrid::where(arrivals.floor().size(), job,
                        [&](Point tile) { return arrivals.is_energized(tile, step); });
}

lights::Setup stepped(const lights::Setup& setup, std::uint64_t step, const Job& job) {
  lights::Runner runner(setup);
  runner.advance_to(step, job);
  return continued(setup, runner.snapshot());
}

}  // namespace gridlight
