#include "formats/decoration.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "formats/characters.hpp"
#include "formats/damage.hpp"

namespace gridlight::formats {
namespace {

/// Fewer equal symbols in a line are chance.
constexpr std::size_t shortest_edge = 3;
/// From this many on, they are more likely a mark than cells, even with little else to suggest one.
constexpr std::size_t long_edge = 6;

/// The symbol at one end of each row, which a shorter first or last row may lack; else a dot.
char symbol_along(const std::vector<Row>& rows, auto end_of) {
  const char symbol = end_of(rows[1].text);
  const auto has_it = [&](const Row& row) {
    const bool is_outer = &row == &rows.front() || &row == &rows.back();
    return end_of(row.text) == symbol ||
           (is_outer && rows.size() > shortest_edge && row.width < rows[1].width);
  };
  return is_symbol(symbol) && std::ranges::all_of(rows, has_it) ? symbol : '.';
}

/// Where no cell is written as dead, a wider gap between two may be one.
void check_for_missing_cells(std::string_view text, const FoundRows& found) {
  const auto has_dead_cell = [&](const Row& row) { return is_among(found.bits ? '0' : '.', row.text); };
  if (!found.spaced || std::ranges::any_of(found.rows, has_dead_cell)) return;
  for (const Row& row : found.rows)
    for (const std::string_view gap : {",,", ", ,", ";;", "\t\t", "#  "})
      if (const std::size_t at = row.text.find(gap); at != std::string_view::npos)
        throw error_at(text, row.text.substr(at + 1), "a cell seems to be left out here; write . for it");
}

}  // namespace

void check_for_decoration(std::string_view text, const FoundRows& found) {
  check_for_missing_cells(text, found);
  const std::vector<Row>& rows = found.rows;
  if (rows.size() < shortest_edge || rows[1].width < shortest_edge || found.gap) return;
  const auto doubt = [&](std::string_view place, const std::string& what) {
    return error_at(text, place, what + "; take it off, or give the bare rows if it is part of the grid");
  };
  const Row& row = rows[1];
  const char left = symbol_along(rows, [](std::string_view cells) { return cells.front(); });
  const char right = symbol_along(rows, [](std::string_view cells) { return cells.back(); });
  const bool is_alone = consists_of({text.begin(), rows.front().text.begin()}, is_white) &&
                        consists_of({rows.back().text.end(), text.end()}, is_white);
  if (left == '|' && right == '|' && (!is_alone || found.spaced))
    throw doubt(row.text, "the '|' at both ends of each row may be a delimiter, or the border of a table");

  // A row's own quotes or brackets show where it starts and ends.
  if (!row.in_long_string && row.text.data() != row.line.data()) return;
  const bool is_long = rows.size() >= long_edge;
  const bool is_indented =
      row.line.data() > text.data() && is_blank(*(row.line.data() - 1)) && found.margin.empty();
  const bool is_one_past_square = is_long && found.width == rows.size() + 1;
  const bool in_text = found.margin.empty() ? !is_alone : found.has_words;
  if (!row.in_long_string && !in_text && !(is_long && is_indented) && !is_one_past_square) return;

  const auto may_be_mark = [&](char c) { return c != '.' && (c != '\\' || !found.halved); };
  const bool is_light = left == '#' && (row.in_long_string || right == '#') && !is_one_past_square;
  const bool is_splitter =
      left == '|' && !row.in_long_string && !is_long && !(found.has_words && is_indented);
  if (may_be_mark(left) && !is_light && !is_splitter)
    throw doubt(row.text, fmt::format("the '{}' that starts each row may be a margin or a comment", left));
  if (may_be_mark(right) && right != '#')
    throw doubt(row.text.substr(row.text.size() - 1),
                fmt::format("the '{}' that ends each row may be a border, or continue the line", right));
  for (const Row& outer : {rows.front(), rows.back()})
    if (found.has_words && !row.in_long_string && outer.text.starts_with("---") && outer.repeats_one_cell())
      throw doubt(outer.text, "this may be a ruled line, and no row");
}

std::optional<std::string> note_on_bare_rows(std::string_view bare_rows, Size size) {
  constexpr int fewest_rows = long_edge;
  constexpr int longest_mark = 3;
  if (const auto side = static_cast<int>(std::lround(std::sqrt(size.width)));
      size.height == 1 && side >= fewest_rows && side * side == size.width)
    return fmt::format("took the text for one row; if it is a square of {0} x {0}, put its line ends back",
                       side);
  const int surplus = size.width - size.height;
  if (size.height < fewest_rows || surplus < 1 || surplus > longest_mark) return std::nullopt;
  const std::string_view mark = bare_rows.substr(0, surplus);
  if (is_among('.', mark)) return std::nullopt;
  for (int y = 0; y < size.height; ++y)
    if (!take_line(bare_rows).starts_with(mark)) return std::nullopt;
  return fmt::format(
      "took the '{}' that starts each row for cells; if it is a comment mark or a margin, take it off", mark);
}

}  // namespace gridlight::formats
