// Finds the grids in a program's debug output. The puzzle's size is known, which settles most doubts.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/job.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight::check {

struct PrintedGrid {
  BitGrid on;
  BitGrid hidden;  ///< beams: pieces drawn as themselves, which may or may not be energized
  std::optional<std::uint64_t> step;  ///< from a title such as "After 4 steps:"
  std::optional<Part> part;           ///< from a heading such as "Part 2"
};

/// At least one grid, or an Error that names the cause and its place in `text`.
std::vector<PrintedGrid> read_printed_grids(std::string_view text, const Puzzle& puzzle, const Job& job = {});

}  // namespace gridlight::check
