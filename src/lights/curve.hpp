#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/job.hpp"
#include "lights/cycle.hpp"

namespace gridlight::lights {

/// The number of lights on over a run.
struct Curve {
  std::vector<std::uint64_t> samples;  ///< evenly spread from the first step to the last; every step if few
  std::uint64_t peak = 0;              ///< over every step
  std::uint64_t peak_step = 0;
};

/// A known `cycle` spares the steps that only repeat.
Curve trace_curve(const Setup& setup, std::uint64_t steps, std::optional<Cycle> cycle, const Job& job = {});

}  // namespace gridlight::lights
