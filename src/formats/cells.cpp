// The .cells format:  !Name: Glider
//                     .O.
//                     ..O
//                     OOO
#include "base/text.hpp"
#include "formats/damage.hpp"
#include "formats/pattern.hpp"

namespace gridlight::formats {
namespace {

/// Calls `visit(line, y)` for each row and `remark(text)` for each comment. A blank line between rows is a
/// row.
void each_line(std::string_view text, auto visit, auto remark) {
  for (std::int64_t y = 0; !text.empty();) {
    std::string_view line = trim(take_line(text));
    if (take_prefix(line, "!")) {
      remark(line);
    } else if (!line.empty()) {
      visit(line, y++);
    } else if (y > 0) {
      ++y;
    }
  }
}

}  // namespace

Pattern parse_cells(std::string_view text) {
  Pattern pattern;
  each_line(
      text,
      [&](std::string_view row, std::int64_t y) {
        pattern.frame.include({0, 0, std::ssize(row), y + 1});
      },
      [&](std::string_view comment) {
        if (!take_prefix(comment, "Name:")) return pattern.add_comment(comment);
        pattern.remarks.name = printable(trim(comment), 200);
      });
  if (pattern.frame.empty()) throw no_grid_error(text);
  pattern.live = pattern.frame;
  pattern.each_run = [text](const LiveCells& live) {
    each_line(
        text,
        [&](std::string_view row, std::int64_t y) {
          read_picture_row(text, row, {0, y}, live);
        },
        [](std::string_view /*comment*/) {});
  };
  return pattern;
}

}  // namespace gridlight::formats
