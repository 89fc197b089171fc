// The .cells format:  !Name: Glider
//                     .O.
//                     ..O
//                     OOO
#include "base/text.hpp"
#include "formats/lines.hpp"
#include "formats/pattern.hpp"

namespace gridlight::formats {
namespace {

/// Calls `visit(row, y)` for each row and `remark(text)` for each comment. A blank line between rows is a
/// row.
void each_line(std::string_view text, const Job& job, auto visit, auto remark) {
  std::int64_t y = 0;
  for (Lines lines(text, job); lines;) {
    const std::string_view line = lines.take();
    if (line.starts_with('!')) {
      remark(line.substr(1));
    } else if (!line.empty()) {
      visit(line, y++);
    } else if (y > 0) {
      ++y;
    }
  }
}

}  // namespace

Pattern parse_cells(std::string_view text, const Job& job) {
  Pattern pattern;
  const auto measure_row = [&](std::string_view row, std::int64_t y) {
    pattern.frame.include({0, 0, std::ssize(row), y + 1});
    check_extent(pattern.frame, text, row);
  };
  bool is_named = false;
  const auto read_remark = [&](std::string_view comment) {
    if (is_named || !take_prefix(comment, "Name:")) return pattern.add_comment(comment);
    pattern.add_to_name(comment);
    is_named = true;
  };
  each_line(text, job, measure_row, read_remark);
  if (pattern.frame.empty()) throw CutOff(text, "there is no grid after the comments; copy all of it again");

  pattern.live = pattern.frame;
  pattern.each_run = [text](const LiveCells& live, const Job& run_job) {
    const auto read_row = [&](std::string_view row, std::int64_t y) {
      read_picture_row(text, row, {0, y}, live);
    };
    each_line(text, run_job, read_row, [](std::string_view /*comment*/) {});
  };
  return pattern;
}

}  // namespace gridlight::formats
