// Finds the rows of a grid among what people paste round it: titles, fences, quotes, commas and brackets.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/job.hpp"
#include "formats/fragments.hpp"

namespace gridlight::formats {

struct Row : Fragment {
  std::size_t width = 0;  ///< in cells
  /// The first blank or other line between the row before and this one.
  std::optional<std::string_view> gap = {};
};

struct FoundRows {
  std::vector<Row> rows;
  bool bits = false;    ///< the cells are 0 and 1
  bool spaced = false;  ///< separators stand between the cells
  bool halved = false;  ///< two backslashes are one cell
  /// The text just above and just below that is no row.
  std::string_view above;
  std::string_view below;
  bool skipped_above = false;
  bool skipped_below = false;
  /// The quote, fence or bracket that is still open where the text ends with the last row.
  std::string_view unclosed;
  /// The first row of a second grid, if one is written in symbols and one in digits.
  std::string_view other_grid;
};

/// Throws as soon as there are more rows than the limit allows.
FoundRows find_rows(std::string_view text, const Job& job);

/// How many cells fewer the row has if its backslashes are doubled. Nothing if a run of them is odd.
std::optional<std::size_t> count_backslash_pairs(std::string_view row);

/// The width of most rows; of the earliest among equals.
std::size_t commonest_width(const std::vector<Row>& rows);

}  // namespace gridlight::formats
