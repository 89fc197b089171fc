#include "check/program/layout.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "formats/detect.hpp"
#include "formats/write.hpp"

namespace gridlight::check {
namespace {

std::vector<std::string> rows_of(const Puzzle& grid, bool doubles_backslashes) {
  const std::string text = formats::to_text(grid);
  std::vector<std::string> rows;
  for (std::string_view rest = text; !rest.empty();) {
    std::string& row = rows.emplace_back();
    for (const char cell : take_line(rest)) row.append(doubles_backslashes && cell == '\\' ? 2 : 1, cell);
  }
  return rows;
}

}  // namespace

std::string Layout::text_of(const Puzzle& grid) const {
  std::string text = before;
  for (const std::string& row : rows_of(grid, doubles_backslashes)) text += row + between;
  text.resize(text.size() - between.size());
  return text + after;
}

bool Layout::is_bare() const {
  return std::ranges::all_of(std::string(formats::without_byte_order_mark(before)) + between + after,
                             is_space);
}

std::optional<Layout> layout_of(std::string_view text, const Puzzle& grid) {
  for (const bool doubles_backslashes : {false, true}) {
    const std::vector<std::string> rows = rows_of(grid, doubles_backslashes);
    const std::size_t first = text.find(rows.front());
    if (first == std::string_view::npos) continue;
    Layout layout = {.before = std::string(text.substr(0, first)),
                     .after = "",
                     .doubles_backslashes = doubles_backslashes};
    const std::string_view rest = text.substr(first + rows.front().size());
    if (rows.size() > 1) layout.between = rest.substr(0, rest.find(rows[1]));
    if (layout.between.size() * (rows.size() - 1) > rest.size()) continue;
    if (const std::string start = layout.text_of(grid); text.starts_with(start)) {
      layout.after = text.substr(start.size());
      return layout;
    }
  }
  return std::nullopt;
}

}  // namespace gridlight::check
