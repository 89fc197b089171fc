#pragma once

#include <array>
#include <cstdint>

#include "lights/kernel.hpp"

namespace gridlight::lights {

/// Steps two runs of a chunk that is the whole board, and counts their lights: one without its stuck lights,
/// and one with them. Those must lie in the first row and the last. Nothing is written.
std::array<std::uint64_t, 2> count_paired_runs(const Chunk& chunk, Rule rule, int steps);

}  // namespace gridlight::lights
