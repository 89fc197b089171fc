#pragma once

#include <cstdint>
#include <optional>

#include "base/job.hpp"
#include "lights/runner.hpp"

namespace gridlight::lights {

/// The lights of `step` are the first to come back, and do so every `period` steps.
struct Cycle {
  std::uint64_t step = 0;
  std::uint64_t period = 0;

  bool operator==(const Cycle&) const = default;
};

/// The cycle that a finished run of `setup` has ended in, if it shows. It always does when its period is no
/// longer than the run, and the board times the period is at most 2^28 lights or the period at most 6.
///
/// The run's answer stands without it, so a search that lacks memory or passes the limits of a grid finds
/// nothing. It throws only Cancelled.
std::optional<Cycle> find_cycle(const Setup& setup, const Runner& finished, const Job& job = {});

}  // namespace gridlight::lights
