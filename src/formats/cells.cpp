// The .cells format:  !Name: Glider
//                     .O.
//                     ..O
//                     OOO
#include "base/text.hpp"
#include "formats/damage.hpp"
#include "formats/lines.hpp"
#include "formats/pattern.hpp"

namespace gridlight::formats {
namespace {

/// Calls `visit(row, indentation, y)` for each row and `remark(line, y)` for each comment. A blank line
/// between rows is a row.
void each_line(std::string_view text, const Job& job, auto visit, auto remark) {
  std::int64_t y = 0;
  for (Lines lines(text, job); lines;) {
    const std::string_view line = lines.take();
    if (line.starts_with('!')) {
      remark(lines.untrimmed(), y > 0 ? y : RemarkLine::at_top);
    } else if (!line.empty()) {
      visit(line, line.data() - lines.untrimmed().data(), y++);
    } else if (y > 0) {
      ++y;
    }
  }
}

}  // namespace

Pattern parse_cells(std::string_view text, const Job& job) {
  Pattern pattern;
  // Rows without a dot have blanks for dead cells, so they start where the leftmost does.
  Extent with_blanks;
  bool has_dots = false;
  bool has_blanks = false;
  const auto measure_row = [&](std::string_view row, std::int64_t indentation, std::int64_t y) {
    has_dots = has_dots || is_among('.', row);
    has_blanks =
        has_blanks || (y > 0 && indentation != with_blanks.left) || (!has_dots && is_among(' ', row));
    with_blanks.include({indentation, 0, indentation + std::ssize(row), y + 1});
    pattern.frame.include({0, 0, std::ssize(row), y + 1});
    check_extent(pattern.frame, text, row);
  };
  each_line(text, job, measure_row, [&](std::string_view line, std::int64_t y) { pattern.keep(line, y); });
  if (pattern.frame.empty()) throw CutOff(text, "there is no grid after the comments; copy all of it again");
  if (!has_dots) pattern.frame = with_blanks;
  if (!has_dots && has_blanks) pattern.notes.emplace_back("read blanks as dead cells");

  pattern.live = pattern.frame;
  pattern.each_run = [text, has_dots](const LiveCells& live, const Job& run_job) {
    std::int64_t usual = 0;
    bool has_usual = false;
    const auto read_row = [&](std::string_view row, std::int64_t indentation, std::int64_t y) {
      // The indentation of the first row is often lost in copying.
      if (has_dots && y > 0 && indentation != usual && (indentation < usual || has_usual))
        throw error_at(text, row, "this row is indented unlike the one above; write . for each dead cell");
      usual = indentation;
      has_usual = y > 0;
      read_picture_row(text, row, {has_dots ? 0 : indentation, y}, has_dots ? '.' : ' ', live);
    };
    each_line(text, run_job, read_row, [](std::string_view /*line*/, std::int64_t /*y*/) {});
  };
  return pattern;
}

}  // namespace gridlight::formats
