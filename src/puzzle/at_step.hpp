// What each puzzle looks like at a step.
#pragma once

#include <cstdint>

#include "base/job.hpp"
#include "beams/arrivals.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight {

/// The tiles that are energized at `step`.
BitGrid energized_map(const beams::Arrivals& arrivals, std::uint64_t step, const Job& job = {});

/// The setup that goes on from `step`.
lights::Setup stepped(const lights::Setup& setup, std::uint64_t step, const Job& job = {});

}  // namespace gridlight
