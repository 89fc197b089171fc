// Finds the rows of a grid among what people paste round it.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/job.hpp"
#include "formats/fragments.hpp"

namespace gridlight::formats {

struct Row : Fragment {
  std::size_t width = 0;  ///< in cells
  bool is_whole = false;  ///< it holds nothing but cells and what may stand between them
  /// The blank or other text next to it; nothing where a row is next.
  std::optional<std::string_view> above = {};
  std::optional<std::string_view> below = {};

  bool stands_alone() const { return above && below; }
  bool repeats_one_cell() const { return text.find_first_not_of(text.front()) == std::string_view::npos; }
};

struct FoundRows {
  std::vector<Row> rows;
  std::size_t width = 0;                ///< of most rows; of the earliest among equals
  std::optional<std::string_view> gap;  ///< the first blank or other text between two rows
  bool bits = false;                    ///< the cells are 0 and 1
  bool spaced = false;                  ///< separators stand between the cells
  bool halved = false;                  ///< two backslashes are one cell
  bool has_words = false;               ///< there is text that is neither a row nor a quote, fence or bracket
  std::string_view margin;
  /// The quote, fence or bracket that is still open where the text ends with the last row.
  std::string_view unclosed;
  /// The first row of a second grid, if one is written in symbols and one in digits.
  std::string_view other_grid;
};

/// Throws as soon as there are more rows, or more other text, than the limits allow.
FoundRows find_rows(std::string_view text, const Job& job);

/// How many cells fewer the row has if its backslashes are doubled. Nothing if a run of them is odd.
std::optional<std::size_t> count_backslash_pairs(std::string_view row);

}  // namespace gridlight::formats
