#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "puzzle/puzzle.hpp"

namespace gridlight::check {

/// How a grid's rows lie in a file. A program gets every grid laid out like the user's own, since many depend
/// on a final newline, or on its absence.
struct Layout {
  std::string before = {};
  std::string between = "\n";
  std::string after = "\n";
  bool doubles_backslashes = false;

  std::string text_of(const Puzzle& grid) const;
  /// Whether there is only white space round the rows.
  bool is_bare() const;
};

/// Nothing unless `text` holds the rows of `grid`, all joined alike.
std::optional<Layout> layout_of(std::string_view text, const Puzzle& grid);

}  // namespace gridlight::check
