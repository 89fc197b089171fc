// Life 1.05 has blocks of rows, each after `#P x y`. Life 1.06 has one `x y` a line.
#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/damage.hpp"
#include "formats/pattern.hpp"

namespace gridlight::formats {
namespace {

Pattern read_remarks(std::string_view text) {
  Pattern pattern;
  pattern.origin = Position{};
  while (!text.empty()) {
    std::string_view line = trim(take_line(text));
    if (take_prefix(line, "#R")) {
      pattern.rule = trim(line);
    } else if (take_prefix(line, "#D") || take_prefix(line, "#C")) {
      pattern.add_comment(line);
    }
  }
  return pattern;
}

Position read_position(std::string_view text, std::string_view line) {
  const std::int64_t x = take_coordinate(text, line);
  const std::int64_t y = take_coordinate(text, line);
  if (line = trim(line); !line.empty())
    throw error_at(text, line, fmt::format("{} follows the two numbers of a place", quoted_character(line)));
  return {x, y};
}

}  // namespace

Pattern parse_life105(std::string_view text) {
  Pattern pattern = read_remarks(text);
  pattern.each_run = [text](const LiveCells& live) {
    Position at;
    for (std::string_view rest = text; !rest.empty();) {
      std::string_view line = trim(take_line(rest));
      if (take_prefix(line, "#P")) {
        at = trim(line).empty() ? Position{} : read_position(text, line);
      } else if (!line.empty() && !line.starts_with('#')) {
        read_picture_row(text, line, at, live);
        ++at.y;
      }
    }
  };
  return pattern;
}

Pattern parse_life106(std::string_view text) {
  Pattern pattern = read_remarks(text);
  pattern.each_run = [text](const LiveCells& live) {
    for (std::string_view rest = text; !rest.empty();)
      if (const std::string_view line = trim(take_line(rest)); !line.empty() && !line.starts_with('#'))
        live(read_position(text, line), 1, line);
  };
  return pattern;
}

}  // namespace gridlight::formats
