#pragma once

#include <cstdint>

#include "base/geometry.hpp"

namespace gridlight {

constexpr int max_side = 65'535;
constexpr std::int64_t max_tiles = std::int64_t{1} << 27;
constexpr std::int64_t max_bits = std::int64_t{1} << 30;
constexpr std::int64_t max_lights = max_bits;
constexpr std::uint64_t max_text_bytes = std::uint64_t{1} << 31;
constexpr std::uint64_t max_steps = 1'000'000'000'000'000'000;

/// The size, or an error that names the limit that it passes.
Size checked_size(std::int64_t width, std::int64_t height, std::int64_t max_cells);

}  // namespace gridlight
