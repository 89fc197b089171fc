#include "formats/clean_grid.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace gridlight::formats {
namespace {

std::optional<Kind> kind_of_first_symbol(std::string_view text) {
  const auto* first = std::ranges::find_if(text, [](char c) { return c != '.' && c != '\n' && c != '\r'; });
  if (first == text.end()) return std::nullopt;
  return *first == '#' ? Kind::lights : Kind::beams;
}

}  // namespace

std::optional<Puzzle> read_clean_grid(std::string_view text, std::optional<Kind> kind) {
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  std::string_view rest = text;
  const std::string_view first = take_line(rest);
  const std::size_t stride = text.size() - rest.size();
  const std::string_view line_end = text.substr(first.size(), stride - first.size());
  if (!kind) kind = kind_of_first_symbol(text);
  if (!kind || first.empty() || (text.size() - first.size()) % stride != 0) return std::nullopt;
  if (!std::ranges::all_of(first, is_symbol)) return std::nullopt;
  for (std::size_t at = first.size(); at < text.size(); at += stride)
    for (std::size_t i = 0; i < line_end.size(); ++i)
      if (text[at + i] != line_end[i]) return std::nullopt;

  const Size size = checked_size(std::ssize(first), static_cast<std::int64_t>(divide_up(text.size(), stride)),
                                 max_cells(*kind));
  if (kind == Kind::beams) return beams::Floor::from_rows(text, size, stride);
  auto board = lights::Board::from_rows(text, size, stride);
  if (!board) return std::nullopt;
  return lights::Setup{std::move(*board)};
}

void check_limits_so_far(std::string_view start) {
  // Doubled backslashes can make a row twice as long as its floor is wide.
  const std::size_t longest_row = 2 * max_side + 2;
  const std::string_view tail = start.substr(start.size() - std::min(start.size(), 3 * longest_row));
  const auto unfinished = std::find_if_not(tail.rbegin(), tail.rend(), is_symbol) - tail.rbegin();
  checked_size(std::max<std::int64_t>(unfinished / 2, 1), 1, max_lights);

  // The rows so far are the last whole line and those like it above.
  const std::size_t end = start.size() - unfinished;
  if (end < 2 || start[end - 1] != '\n') return;
  const std::size_t stride = end - 1 - start.rfind('\n', end - 2);
  const std::string_view row = trim(start.substr(end - stride, stride), " \t\r\n");
  if (row.empty() || !std::ranges::all_of(row, is_symbol)) return;
  const auto indent = static_cast<std::size_t>(row.data() - &start[end - stride]);
  std::int64_t rows = 0;
  for (std::size_t at = end; at >= stride && start[at - 1] == '\n' && is_symbol(start[at - stride + indent]);
       at -= stride)
    ++rows;
  const std::int64_t doubled = std::ranges::count(row, '\\') / 2;
  checked_size(std::ssize(row) - doubled, rows, max_cells(kind_of_first_symbol(row).value_or(Kind::lights)));
}

}  // namespace gridlight::formats
