#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/job.hpp"
#include "lights/runner.hpp"

namespace gridlight::lights {

/// The number of lights on over a run.
struct Curve {
  std::vector<std::uint64_t> samples;  ///< evenly spread from the first step to the last; every step if few
  std::uint64_t peak = 0;              ///< over every step
  std::uint64_t peak_step = 0;

  bool operator==(const Curve&) const = default;
};

/// Takes `runner` from step 0 to `steps`, one at a time until the lights only repeat.
Curve record_curve(Runner& runner, std::uint64_t steps, const Job& job = {});

}  // namespace gridlight::lights
