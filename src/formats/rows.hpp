// Finds the rows of a grid among what people paste round it: titles, fences, quotes, commas and brackets.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/job.hpp"
#include "base/text.hpp"

namespace gridlight::formats {

/// What may stand between the cells of a spaced row.
constexpr bool is_separator(char c) { return is_blank(c) || c == ',' || c == ';' || c == '"' || c == '\''; }
constexpr bool is_bit(char c) { return c == '0' || c == '1'; }

struct Row {
  std::string_view text;  ///< inside the whole text, so it knows its place
  bool spaced = false;    ///< separators stand between its cells
  bool escaped = false;   ///< in quotes that need a backslash doubled
  bool wrapped = false;   ///< quotes, brackets or code were taken off
  /// The first blank or other line between the row before and this one.
  std::optional<std::string_view> gap = {};
};

struct FoundRows {
  std::vector<Row> rows;
  bool bits = false;  ///< the cells are 0 and 1
  /// The nearest text above and below that is no row.
  std::string_view above;
  std::string_view below;
  bool skipped_above = false;
  bool skipped_below = false;
};

FoundRows find_rows(std::string_view text, const Job& job);

}  // namespace gridlight::formats
