// Equal rows of cells and nothing else: the fast path, and what every other plain grid is turned into.
#pragma once

#include <optional>
#include <string_view>

#include "puzzle/puzzle.hpp"

namespace gridlight::formats {

// Written as comparisons, so that loops over them become vector code.
constexpr bool is_piece(char c) { return c == '/' || c == '\\' || c == '|' || c == '-'; }
constexpr bool is_symbol(char c) { return c == '.' || c == '#' || is_piece(c); }

/// Nothing unless all of `text` is such a grid, and its kind is known. Throws past the limits.
std::optional<Puzzle> read_clean_grid(std::string_view text, std::optional<Kind> kind);

/// Throws if the start of a text already ends in a grid that is past a limit.
void check_limits_so_far(std::string_view start);

}  // namespace gridlight::formats
