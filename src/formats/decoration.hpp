#pragma once

#include "base/geometry.hpp"
#include "formats/rows.hpp"

namespace gridlight::formats {

/// Throws if an edge of rows that lie in other text may be a margin, a comment, a border or a ruled line.
void check_for_decoration(std::string_view text, const FoundRows& found);

/// Bare rows are always the grid, since Gridlight saves any grid so. But the puzzles' inputs are squares, so
/// this gives a note if they would be one without a mark that starts them all, or with line ends put in.
std::optional<std::string> note_on_bare_rows(std::string_view bare_rows, Size size);

}  // namespace gridlight::formats
