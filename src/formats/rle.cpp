// Run-length encoding:  x = 3, y = 3, rule = B3/S23
//                       b2o$2o$bo!
#include <fmt/core.h>

#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/damage.hpp"
#include "formats/detect.hpp"
#include "formats/pattern.hpp"

namespace gridlight::formats {
namespace {

void expect(std::string_view text, std::string_view& rest, std::string_view token) {
  rest = trim(rest);
  if (!take_prefix(rest, token))
    throw error_at(
        text, rest,
        fmt::format("'{}' is missing here; a header reads like x = 3, y = 3, rule = B3/S23", token));
}

Position take_pair(std::string_view text, std::string_view& rest) {
  const std::int64_t x = take_coordinate(text, rest);
  if (!take_prefix(rest, ",")) throw error_at(text, rest, "a comma is missing here; write a place as X,Y");
  return {x, take_coordinate(text, rest)};
}

void read_header(std::string_view text, std::string_view line, Pattern& pattern) {
  std::string_view rest = line;
  for (const auto* token : {"x", "="}) expect(text, rest, token);
  const std::int64_t width = take_coordinate(text, rest);
  for (const auto* token : {",", "y", "="}) expect(text, rest, token);
  const std::int64_t height = take_coordinate(text, rest);
  if (width < 0 || height < 0) throw error_at(text, line, "the size in the header is negative");
  pattern.frame = {0, 0, width, height};

  rest = trim(rest, " \t,");
  if (rest.empty()) return;
  for (const auto* token : {"rule", "="}) expect(text, rest, token);
  pattern.rule = trim(rest);
}

void read_stuck(std::string_view text, std::string_view rest, Pattern& pattern) {
  while (!trim(rest).empty()) {
    const auto [x, y] = take_pair(text, rest);
    const auto narrow = [](std::int64_t value) {
      return static_cast<int>(std::clamp<std::int64_t>(value, -1, max_side));
    };
    pattern.stuck.push_back({narrow(x), narrow(y)});
  }
}

void read_remark(std::string_view text, std::string_view line, Pattern& pattern) {
  if (take_prefix(line, "#CXRLE")) {
    if (const std::size_t at = line.find("Pos="); at != std::string_view::npos) {
      line.remove_prefix(at + 4);
      pattern.origin = take_pair(text, line);
    }
  } else if (take_prefix(line, "#r ")) {
    pattern.rule = trim(line);
  } else if (take_prefix(line, "#N ")) {
    pattern.remarks.name = printable(trim(line), 200);
  } else if (!line.starts_with("#P ") && !line.starts_with("#R ")) {  // places on the endless plane
    line =
        trim(line.substr(line.size() > 2 && !is_blank(line[2]) ? 1 : std::min<std::size_t>(line.size(), 2)));
    if (take_prefix(line, stuck_comment)) return read_stuck(text, line, pattern);
    pattern.add_comment(line);
  }
}

void read_runs(std::string_view text, std::string_view body, std::int64_t rows, const LiveCells& live) {
  constexpr std::int64_t far = std::int64_t{1} << 40;
  Position at;
  std::int64_t count = 0;
  for (std::size_t i = 0; i < body.size(); ++i) {
    const char c = body[i];
    if (is_digit(c)) {
      count = count * 10 + (c - '0');
      if (std::max({count, at.x, at.y}) > far)
        throw error_at(
            text, body.substr(i),
            fmt::format("this run is far past the limit of {} cells a side", with_commas(max_side)));
      continue;
    }
    if (is_space(c)) continue;
    const std::int64_t length = std::max<std::int64_t>(std::exchange(count, 0), 1);
    if (c == 'b' || c == '.') {
      at.x += length;
    } else if (c == 'o' || c == 'A' || c == 'x' || c == 'y') {
      live(at, length, body.substr(i));
      at.x += length;
    } else if (c == '$') {
      at = {0, at.y + length};
    } else if (c == '!') {
      return;
    } else if (c == '#' && i > 0 && is_space(body[i - 1])) {
      i = std::min(body.find_first_of("\r\n", i), body.size());
    } else {
      const bool is_state = c >= 'B' && c <= 'X' && c != 'O';
      throw error_at(text, body.substr(i),
                     fmt::format("{} is not a cell; {}", quoted_character(body.substr(i)),
                                 is_state ? "patterns with more than two states are not supported"
                                          : "RLE holds only counts, b, o, $ and !"));
    }
  }
  if (count != 0 || at.y + (at.x > 0 ? 1 : 0) < rows)
    throw error_at(text, body.substr(body.size()),
                   "the pattern is cut off before its closing '!'; copy all of it again");
}

}  // namespace

Pattern parse_rle(std::string_view text) {
  Pattern pattern;
  std::string_view body = text;
  for (std::string_view rest = text; !rest.empty(); body = rest) {
    const std::string_view line = trim(take_line(rest));
    if (line.starts_with('#')) {
      read_remark(text, line, pattern);
    } else if (is_rle_header(line)) {
      read_header(text, line, pattern);
    } else if (!line.empty()) {
      break;
    }
  }
  pattern.each_run = [text, body, rows = pattern.frame.bottom](const LiveCells& live) {
    read_runs(text, body, rows, live);
  };
  return pattern;
}

}  // namespace gridlight::formats
