#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/geometry.hpp"

namespace gridlight {

/// What may stand in a grid beside dots. A grid with only one has it four times.
using Symbols = std::array<char, 4>;

/// Scans rows that start `stride` bytes apart in `text`; what else it holds is room for whole vectors to be
/// read. Sets a bit in `marks` for each byte that is no dot, with each row starting on a new word. Returns
/// how many those are, or -1 if one is not among `symbols`.
std::int64_t scan_symbols(std::string_view text, Size size, std::size_t stride, Symbols symbols,
                          std::uint64_t* marks);

}  // namespace gridlight
