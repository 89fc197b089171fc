#pragma once

#include <array>
#include <cstdint>

#include "lights/kernel.hpp"

namespace gridlight::lights {

/// The lights of a run that is the whole board after some steps: without its stuck lights, and with them.
/// Those must lie in the first row and the last. Nothing is written.
std::array<std::uint64_t, 2> count_twins(const Run& run, Rule rule, int steps);

}  // namespace gridlight::lights
