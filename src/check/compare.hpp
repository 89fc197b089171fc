// From a program's debug output to the first place where it goes wrong.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/job.hpp"
#include "check/finding.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight::check {

struct Comparison {
  bool correct = false;
  std::uint64_t step = 0;  ///< of the first difference; of their last grid if there is none
  std::optional<Point> first_difference = {};
  std::string reason = {};  ///< a sentence; empty if correct

  /// At `step` for lights, and of the whole map for beams. Together these three tell the right answer.
  BitGrid theirs = BitGrid({1, 1});
  BitGrid missing = BitGrid({1, 1});
  BitGrid extra = BitGrid({1, 1});

  beams::Entry entry = {};
  std::vector<Finding> findings = {};  ///< the known mistakes whose faulty grids equal theirs
  bool tried_all = true;
  std::vector<std::string> notes = {};
};

/// Throws an Error, with its place in `their_text`, if that holds no grid of the puzzle's size.
Comparison compare_output(const Puzzle& puzzle, const Question& question, Part part,
                          std::string_view their_text, const Job& job = {});

/// One line. With `hint` it does not count the missing and the extra cells.
std::string verdict(const Comparison& comparison, bool hint);

/// The cells that are on in `board` and not in `other`.
BitGrid without(BitGrid board, const BitGrid& other);

/// Those that are on, in reading order.
std::vector<Point> cells_on(const BitGrid& board, std::size_t most);

}  // namespace gridlight::check
