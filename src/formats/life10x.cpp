// Life 1.05 has blocks of rows, each after `#P x y`. Life 1.06 has one `x y` a line. As in Golly, either may
// hold both, a blank line is no row, and a bare `#P` goes on below the rows before it.
#include <fmt/core.h>

#include <utility>
#include <vector>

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

/// A list that names the same places over and over never outgrows a board, so it needs a limit of its own.
/// This remembers a sample of the places, and so finds many of the repeats at little cost.
class RepeatCounter {
 public:
  explicit RepeatCounter(std::size_t text_bytes)
      : seen_(text_bytes > max_repeated_places ? 1 << slot_bits : 0) {}

  void add(Position place) {
    if (seen_.empty()) return;
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    const std::uint64_t key =
        (static_cast<std::uint64_t>(place.x) << 32) + static_cast<std::uint64_t>(place.y);
    if (std::exchange(seen_[key * golden_ratio >> (64 - slot_bits)], key) == key &&
        ++repeats_ > max_repeated_places)
      throw Error(fmt::format("the places that are listed again are past the limit of {}",
                              with_commas(max_repeated_places)));
  }

 private:
  static constexpr int slot_bits = 14;

  std::vector<std::uint64_t> seen_;
  std::size_t repeats_ = 0;
};

void read_cells(std::string_view text, const LiveCells& live, const Job& job) {
  RepeatCounter places(text.size());
  Position at;
  std::int64_t top = 0;
  for (Lines lines(text, job); lines;) {
    std::string_view line = lines.take();
    if (line.empty()) continue;
    if (is_digit(line.front()) || line.front() == '-' || line.front() == '+') {
      const Position cell = read_position(text, line);
      places.add(cell);
      live(cell, 1, line);
    } else if (line.front() != '#') {
      check_extent({0, top, std::ssize(line), at.y + 1}, text, line);
      read_picture_row(text, line, at, '.', live);
      ++at.y;
    } else if (take_prefix(line, "#P") && !line.empty()) {
      at = read_position(text, line);
      top = at.y;
      places.add(at);
    }
  }
}

}  // namespace

Pattern parse_life10x(std::string_view text, const Job& job) {
  Pattern pattern;
  pattern.origin = Position{};
  for (Lines lines(text, job); lines;) {
    std::string_view line = lines.take();
    if (!line.starts_with('#') || (line.starts_with("#P") && line != "#P")) continue;
    if (line.starts_with("#N")) pattern.rule = {};
    if (line.starts_with("#R")) pattern.rule = trim(line.substr(2));
    if (line == "#N" || line == "#P" || line.starts_with("#R") || line.starts_with("#Life")) {
      pattern.count_other(line);
    } else {
      pattern.keep_as_rle(lines.untrimmed());
    }
  }
  pattern.each_run = [text](const LiveCells& live, const Job& run_job) { read_cells(text, live, run_job); };
  return pattern;
}

}  // namespace gridlight::formats
