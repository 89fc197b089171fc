// Run-length encoding:  x = 3, y = 3, rule = B3/S23
//                       b2o$2o$bo!
#include <fmt/core.h>

#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/damage.hpp"
#include "formats/detect.hpp"
#include "formats/lines.hpp"
#include "formats/pattern.hpp"

namespace gridlight::formats {
namespace {

constexpr std::string_view position_tag = "#CXRLE";
constexpr std::string_view rule_tag = "#r";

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
  pattern.size_source = line;

  rest = trim(rest, " \t,");
  if (rest.empty()) return;
  for (const auto* token : {"rule", "="}) expect(text, rest, token);
  pattern.rule = trim(rest);
}

void read_stuck(std::string_view text, std::string_view rest, Pattern& pattern) {
  while (!rest.empty()) {
    const std::string_view place = trim(rest);
    const auto [x, y] = take_pair(text, rest);
    if (std::min(x, y) < 0 || std::max(x, y) >= max_side)
      throw error_at(text, place,
                     "this stuck light is not on the board; X and Y count from 0 at its top left");
    pattern.stuck.push_back({static_cast<int>(x), static_cast<int>(y)});
  }
}

void read_position(std::string_view text, std::string_view line, Pattern& pattern) {
  constexpr std::string_view key = "Pos=";
  const std::size_t at = line.find(key);
  if (at == std::string_view::npos) return;
  line.remove_prefix(at + key.size());
  pattern.origin = take_pair(text, line);
}

/// Reads a line such as `#N Glider`. Golly passes over `#P`, `#R` and a `#CXRLE` that is not at the top.
void read_remark(std::string_view text, std::string_view line, Pattern& pattern) {
  const bool has_tag = line.size() == 2 || (line.size() > 2 && is_blank(line[2]));
  const char tag = has_tag ? line[1] : ' ';
  std::string_view remark = trim(line.substr(has_tag ? 2 : 1));
  if (line.starts_with(rule_tag)) {
    pattern.rule = trim(line.substr(rule_tag.size()));
  } else if (tag == 'N') {
    pattern.add_to_name(remark);
  } else if (tag == 'C' && take_prefix(remark, stuck_comment)) {
    read_stuck(text, remark, pattern);
  } else if (tag != 'P' && tag != 'R' && !line.starts_with(position_tag)) {
    pattern.add_comment(remark);
  }
}

/// Golly writes the states past 1 as B to X, and those past 24 with p to y before a capital.
bool is_higher_state(std::string_view run) {
  const auto is_state = [](char c) { return c >= 'A' && c <= 'X'; };
  if (run[0] >= 'p' && run[0] <= 'y') return run.size() > 1 && is_state(run[1]);
  return is_state(run[0]) && run[0] != 'A' && run[0] != 'O';
}

/// The length of the comment line that starts at `body[at]`. Throws for anything else that is no run.
std::size_t comment_length(std::string_view text, std::string_view body, std::size_t at) {
  std::string_view rest = body.substr(at);
  const std::size_t before = body.substr(0, at).find_last_not_of(" \t");
  if (rest.starts_with(rule_tag)) throw error_at(text, rest, "the rule must stand above the cells");
  if (rest.front() == '#' && before != std::string_view::npos && is_space(body[before]))
    return take_line(rest).size();
  throw error_at(text, rest,
                 fmt::format("{} is not a cell; {}", quoted_character(rest),
                             is_higher_state(rest) ? "patterns with more than two states are not supported"
                                                   : "RLE holds only counts, b, o, $ and !"));
}

void read_runs(std::string_view text, std::string_view body, std::int64_t rows, const LiveCells& live,
               const Job& job) {
  constexpr std::int64_t far = std::int64_t{1} << 40;
  Position at;
  std::int64_t count = 0;
  for (std::size_t i = 0, next_report = 0; i < body.size(); ++i) {
    if (i >= next_report) {
      job.report(i, body.size());
      next_report = i + bytes_between_reports;
    }
    const char c = body[i];
    if (is_digit(c)) {
      count = count * 10 + (c - '0');
      if (std::max({count, at.x, at.y}) > far) throw far_past_limit(text, body.substr(i), "run");
      continue;
    }
    if (is_space(c)) continue;
    const std::int64_t length = std::max<std::int64_t>(std::exchange(count, 0), 1);
    if (c == 'b' || c == '.') {
      at.x += length;
    } else if (c == 'o' || c == 'A' || ((c == 'x' || c == 'y') && !is_higher_state(body.substr(i)))) {
      live(at, length, body.substr(i));
      at.x += length;
    } else if (c == '$') {
      at = {0, at.y + length};
    } else if (c == '!') {
      return;
    } else {
      i += comment_length(text, body, i) - 1;
    }
  }
  if (count != 0 || at.y + (at.x > 0 ? 1 : 0) < rows)
    throw CutOff(text, "the pattern is cut off before its closing '!'; copy all of it again");
}

}  // namespace

Pattern parse_rle(std::string_view text, const Job& job) {
  Pattern pattern;
  std::string_view body = text;
  bool is_at_top = true;
  for (Lines lines(text, job); lines; body = lines.rest()) {
    const std::string_view line = lines.take();
    if (line.empty()) continue;
    is_at_top = is_at_top && line.starts_with(position_tag);
    const bool has_header = !pattern.size_source.empty();
    if (is_at_top) {
      read_position(text, line, pattern);
    } else if (line.starts_with('#')) {
      read_remark(text, line, pattern);
    } else if (!has_header && is_rle_header(line)) {
      read_header(text, line, pattern);
    } else if (has_header || is_rle_runs(line)) {
      break;
    } else {
      // A title is no line of the file, so the position after it is still at the top.
      pattern.notes = {"skipped the text above the pattern"};
      is_at_top = true;
    }
  }
  // Only a header makes Golly move a pattern away from the middle of a bounded grid.
  if (pattern.size_source.empty() && !pattern.origin) pattern.origin = Position{};
  pattern.each_run = [text, body, rows = pattern.frame.bottom](const LiveCells& live, const Job& run_job) {
    read_runs(text, body, rows, live, run_job);
  };
  return pattern;
}

}  // namespace gridlight::formats
