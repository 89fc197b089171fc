#pragma once

#include <cstdint>
#include <optional>

#include "base/job.hpp"
#include "beams/arrivals.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight {

/// The tiles that are energized at `step`, as lights that are on.
BitGrid energized_map(const beams::Arrivals& arrivals, std::uint64_t step, const Job& job = {});

/// The grid of a part at `step`, or at its end: for lights the board, and for beams the map of energized
/// tiles.
lights::Setup state_at(const Puzzle& puzzle, const Question& question, Part part,
                       std::optional<std::uint64_t> step, const Job& job = {});

}  // namespace gridlight
