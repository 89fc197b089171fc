// Run-length encoding:  x = 3, y = 3, rule = B3/S23
//                       b2o$2o$bo!
#include <fmt/core.h>

#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/characters.hpp"
#include "formats/damage.hpp"
#include "formats/detect.hpp"
#include "formats/lines.hpp"
#include "formats/pattern.hpp"

namespace gridlight::formats {
namespace {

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

/// Removes the value of a key from the front of `rest`. It may hold blanks and commas, as in `Day &
/// Night:T9,9`.
std::string_view take_value(std::string_view& rest) {
  std::string_view value = rest;
  if (const std::size_t sign = rest.find('='); sign != std::string_view::npos) {
    value = rest.substr(0, sign);
    value = value.substr(0, value.find_last_not_of(" \t") + 1);
    value = value.substr(0, std::min(value.find_last_of(" \t,"), sign + 1));
  }
  rest.remove_prefix(value.size());
  return trim(value, " \t,");
}

/// As in Golly, the commas may be missing and other keys may stand beside the rule.
void read_header(std::string_view text, std::string_view line, Pattern& pattern) {
  std::string_view rest = line;
  const auto take_side = [&](std::string_view key) {
    for (const std::string_view token : {key, std::string_view("=")}) expect(text, rest, token);
    const std::int64_t side = take_coordinate(text, rest);
    if (side < 0) throw error_at(text, line, "the size in the header is negative");
    rest = trim(rest, " \t,");
    return side;
  };
  pattern.frame = {0, 0, take_side("x"), take_side("y")};
  pattern.size_source = line;

  for (; !rest.empty(); rest = trim(rest, " \t,")) {
    const std::string_view key = rest.substr(0, rest.find_first_of(" \t,="));
    rest.remove_prefix(key.size());
    expect(text, rest, "=");
    const std::string_view value = take_value(rest);
    if (lower_case(key) == "rule") {
      pattern.rule = value;
    } else if (key.empty() || is_among('/', value)) {
      throw error_at(text, key, "this key is not known; a header reads like x = 3, y = 3, rule = B3/S23");
    } else {
      pattern.remarks.header_keys += fmt::format(", {} = {}", key, value);
    }
  }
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

/// Reads the keys of a line such as `#CXRLE Pos=-1,-1 Gen=4`.
void read_extended_keys(std::string_view text, std::string_view keys, Pattern& pattern) {
  constexpr std::string_view position_key = "Pos=";
  if (const std::size_t at = keys.find(position_key); at != std::string_view::npos) {
    if (const std::string_view before = trim(keys.substr(0, at)); !before.empty())
      pattern.remarks.extended_keys += fmt::format(" {}", before);
    keys.remove_prefix(at + position_key.size());
    pattern.origin = take_pair(text, keys);
  }
  if (!trim(keys).empty()) pattern.remarks.extended_keys += fmt::format(" {}", trim(keys));
}

/// Reads a line such as `#N Glider`. Golly passes over `#P`, `#R` and a `#CXRLE` that is not at the top.
void read_remark(std::string_view text, std::string_view untrimmed, std::int64_t row, Pattern& pattern) {
  const std::string_view line = trim(untrimmed);
  std::string_view comment = line.starts_with("#C ") || line.starts_with("#C\t") ? trim(line.substr(2)) : "";
  if (line.starts_with(rule_tag)) {
    pattern.rule = trim(line.substr(rule_tag.size()));
  } else if (take_prefix(comment, stuck_comment)) {
    read_stuck(text, comment, pattern);
  } else {
    return pattern.keep(untrimmed, row);
  }
  pattern.count_other(line);
}

/// Golly writes the states past 1 as B to X, and those past 24 with p to y before a capital.
bool is_higher_state(std::string_view run) {
  const auto is_state = [](char c) { return c >= 'A' && c <= 'X'; };
  if (run[0] >= 'p' && run[0] <= 'y') return run.size() > 1 && is_state(run[1]);
  return is_state(run[0]) && run[0] != 'A' && run[0] != 'O';
}

/// The comment line that starts at `body[at]`. Throws for anything else that is no run.
std::string_view comment_at(std::string_view text, std::string_view body, std::size_t at) {
  std::string_view rest = body.substr(at);
  const std::size_t before = body.substr(0, at).find_last_not_of(" \t");
  if (rest.starts_with(rule_tag)) throw error_at(text, rest, "the rule must stand above the cells");
  if (rest.front() == '#' && before != std::string_view::npos && is_space(body[before]))
    return take_line(rest);
  throw error_at(text, rest,
                 fmt::format("{} is not a cell; {}", quoted_character(rest),
                             is_higher_state(rest) ? "patterns with more than two states are not supported"
                                                   : "RLE holds only counts, b, o, $ and !"));
}

/// Dead runs light no cell, so an endless stream of them would pass no limit on boards.
struct RunCounter {
  std::int64_t runs = 0;
  std::int64_t runs_before_row = 0;
  std::int64_t rows = 0;

  void check(std::size_t bytes) const {
    constexpr std::size_t longest_run = 16;
    checked_size(std::max<std::int64_t>(runs - runs_before_row, 1), 1, max_lights);
    checked_size(1, std::max<std::int64_t>(rows, 1), max_lights);
    if (bytes > static_cast<std::size_t>(runs) * longest_run + max_other_bytes) throw too_much_other_text();
  }
};

/// Calls `remark(line, row)` for each comment among the runs. Returns what follows the `!`.
std::string_view read_runs(std::string_view text, std::string_view body, std::int64_t rows,
                           const LiveCells& live, auto remark, const Job& job) {
  constexpr std::int64_t far = std::int64_t{1} << 40;
  Position at;
  std::int64_t count = 0;
  RunCounter counter;
  for (std::size_t i = 0, next_report = 0; i < body.size(); ++i) {
    if (i >= next_report) {
      job.report(i, body.size());
      counter.check(i);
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
      counter.runs_before_row = counter.runs + 1;
      ++counter.rows;
    } else if (c == '!') {
      return body.substr(i + 1);
    } else {
      const std::string_view comment = comment_at(text, body, i);
      remark(comment, at.y);
      i += comment.size() - 1;
      continue;
    }
    ++counter.runs;
  }
  const bool ends_line = trim(text).ends_with('\n') || trim(text).ends_with('\r');
  if (count != 0 || !ends_line || at.y + (at.x > 0 ? 1 : 0) < rows)
    throw CutOff(text, "the pattern is cut off before its closing '!'; copy all of it again");
  return {};
}

/// Keeps the comments among the runs, and what follows them.
void read_late_remarks(std::string_view text, std::string_view body, Pattern& pattern, const Job& job) {
  static constexpr ByteSet interrupts_runs("#!");
  std::string_view ending = body.substr(index_of(body, interrupts_runs));
  // Only comments make it worth walking the runs a third time, to learn their rows.
  if (!take_prefix(ending, "!") && !ending.empty())
    ending = read_runs(
        text, body, 0, ignore_cells,
        [&](std::string_view line, std::int64_t row) { read_remark(text, line, row, pattern); }, job);
  pattern.count_other(ending);
  if (!consists_of(ending, is_white)) pattern.remarks.ending = ending;
}

}  // namespace

Pattern parse_rle(std::string_view text, const Job& job) {
  Pattern pattern;
  std::string_view body = text;
  bool is_at_top = true;
  for (Lines lines(text, job); lines; body = lines.rest()) {
    const std::string_view line = lines.take();
    if (line.empty()) continue;
    is_at_top = is_at_top && line.starts_with(extended_tag);
    const bool has_header = !pattern.size_source.empty();
    if (is_at_top) {
      pattern.count_other(line);
      read_extended_keys(text, line.substr(extended_tag.size()), pattern);
    } else if (line.starts_with('#')) {
      read_remark(text, lines.untrimmed(), has_header ? 0 : RemarkLine::at_top, pattern);
    } else if (!has_header && is_rle_header(line)) {
      pattern.count_other(line);
      read_header(text, line, pattern);
    } else if (has_header || is_rle_runs(line)) {
      break;
    } else {
      // A title is no line of the file, so the position after it is still at the top.
      pattern.notes = {"skipped the text above the pattern"};
      pattern.dropped = {"the text above the pattern"};
      is_at_top = true;
    }
  }
  read_late_remarks(text, body, pattern, job.quiet());
  pattern.each_run = [text, body, rows = pattern.frame.bottom](const LiveCells& live, const Job& run_job) {
    read_runs(
        text, body, rows, live, [](std::string_view /*line*/, std::int64_t /*row*/) {}, run_job);
  };
  return pattern;
}

}  // namespace gridlight::formats
