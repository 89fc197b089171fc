// Equal rows of cells and nothing else: the fast path, and what every other plain grid is turned into.
#pragma once

#include <optional>
#include <string_view>

#include "puzzle/puzzle.hpp"

namespace gridlight::formats {

/// Nothing unless all of `text` is such a grid, and its kind is known. Throws past the limits.
std::optional<Puzzle> read_clean_grid(std::string_view text, std::optional<Kind> kind);

/// From rows that start `stride` bytes apart in `text`; nothing if one holds anything but cells.
std::optional<Puzzle> read_even_rows(std::string_view text, Kind kind, Size size, std::size_t stride);

/// Nothing if there is no symbol but the dot.
std::optional<Kind> kind_of_first_symbol(std::string_view text);

}  // namespace gridlight::formats
