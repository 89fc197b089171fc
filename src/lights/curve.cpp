#include "lights/curve.hpp"

#include <algorithm>
#include <cassert>

namespace gridlight::lights {

Curve record_curve(Runner& runner, std::uint64_t steps, const Job& job) {
  assert(runner.step() == 0);
  constexpr std::uint64_t most_intervals = 1024;
  const std::uint64_t intervals = std::clamp<std::uint64_t>(steps, 1, most_intervals);
  const auto step_of = [&](std::uint64_t sample) {
    return steps / intervals * sample + steps % intervals * sample / intervals;
  };
  const auto has_seen_all = [&] {
    return runner.repeat() && runner.step() >= runner.repeat()->since + runner.repeat()->length;
  };

  Curve curve;
  for (std::uint64_t step = 0; curve.samples.size() <= intervals;) {
    job.report(step, steps);
    runner.advance_to(step, job.quiet());
    const std::uint64_t population = runner.population();
    if (population > curve.peak) std::tie(curve.peak, curve.peak_step) = std::pair(population, step);
    while (curve.samples.size() <= intervals && step_of(curve.samples.size()) == step)
      curve.samples.push_back(population);
    step = has_seen_all() ? step_of(curve.samples.size()) : step + 1;
  }
  return curve;
}

}  // namespace gridlight::lights
