// The whole numbers in a program's output, filed so that the same one can be found again in another run.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/parts.hpp"

namespace gridlight::check {

struct Number {
  std::int64_t value = 0;
  std::size_t order = 0;           ///< among all of one run
  std::optional<Part> label = {};  ///< before it on its line, or alone on the line above
  bool is_labelled_on_its_line = false;
  bool looks_like_timing = false;
  bool is_on_stderr = false;
  std::string line = {};
};

/// Where a number stands. Those behind the same words form a series, such as one for each step; so do all
/// numbers together, for an answer behind words that change.
struct Slot {
  std::string words;
  int position = 0;  ///< in the series: from 0 at its start, or from -1 at its end

  auto operator<=>(const Slot&) const = default;
};

/// To either part of either puzzle.
constexpr bool is_answer_to_example(std::int64_t value) {
  return value == 46 || value == 51 || value == 4 || value == 17;
}

class Numbers {
 public:
  /// A series of more is progress or debug output, and only its ends are kept.
  static constexpr std::size_t longest_short_series = 8;

  Numbers() = default;
  /// `grid` is the size of the one that was solved. Unless the output `is_whole`, no series has an end yet.
  Numbers(std::string_view out, std::string_view err, Size grid, bool is_whole);

  const Number* at(const Slot& slot) const;
  std::size_t length_of_series(const Slot& slot) const;
  bool is_in_long_series(const Slot& slot) const { return length_of_series(slot) > longest_short_series; }
  /// A line such as "Part 2: NaN", where a sum has gone wrong; empty if there is none.
  const std::string& line_without_number(Part part) const { return lines_without_number_[part]; }
  /// All in which an answer may stand.
  std::vector<Slot> slots() const;

 private:
  struct Series {
    std::size_t count = 0;
    std::vector<Number> numbers;  ///< the first few and the last few
  };

  void read(std::string_view text, bool is_stderr, Size grid);
  void add(const std::string& words, const Number& number);

  std::map<std::string, Series> series_;
  ByPart<std::string> lines_without_number_;
  std::size_t count_ = 0;
  bool is_whole_ = true;
};

}  // namespace gridlight::check
