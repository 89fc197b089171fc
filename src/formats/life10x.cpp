// Life 1.05 has blocks of rows, each after `#P x y`. Life 1.06 has one `x y` a line. As in Golly, either may
// hold both, a blank line is no row, and a bare `#P` goes on below the rows before it.
#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/damage.hpp"
#include "formats/lines.hpp"
#include "formats/pattern.hpp"

namespace gridlight::formats {
namespace {

Position read_position(std::string_view text, std::string_view line) {
  const std::int64_t x = take_coordinate(text, line);
  const std::int64_t y = take_coordinate(text, line);
  if (line = trim(line); !line.empty())
    throw error_at(text, line, fmt::format("{} follows the two numbers of a place", quoted_character(line)));
  return {x, y};
}

void read_cells(std::string_view text, const LiveCells& live, const Job& job) {
  Position at;
  for (Lines lines(text, job); lines;) {
    std::string_view line = lines.take();
    if (line.empty()) continue;
    if (is_digit(line.front()) || line.front() == '-' || line.front() == '+') {
      live(read_position(text, line), 1, line);
    } else if (line.front() != '#') {
      read_picture_row(text, line, at, live);
      ++at.y;
    } else if (take_prefix(line, "#P") && !line.empty()) {
      at = read_position(text, line);
    }
  }
}

}  // namespace

Pattern parse_life10x(std::string_view text, const Job& job) {
  Pattern pattern;
  pattern.origin = Position{};
  for (Lines lines(text, job); lines;) {
    std::string_view line = lines.take();
    if (!line.starts_with('#')) continue;
    if (take_prefix(line, "#R")) {
      pattern.rule = trim(line);
    } else if (take_prefix(line, "#N")) {
      pattern.rule = {};
    } else if (take_prefix(line, "#D") || take_prefix(line, "#C")) {
      pattern.add_comment(line);
    }
  }
  pattern.each_run = [text](const LiveCells& live, const Job& run_job) { read_cells(text, live, run_job); };
  return pattern;
}

}  // namespace gridlight::formats
