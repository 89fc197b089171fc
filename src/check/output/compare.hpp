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
  Part part = Part::one;  ///< the first that differs; if none does, the first that was compared
  std::vector<Part> right_parts = {};
  std::uint64_t step = 0;  ///< of the first difference; of their last grid if there is none
  std::optional<Point> first_difference = {};
  std::string reason = {};     ///< a sentence; empty if correct
  std::string in_common = {};  ///< a sentence on where the differences lie, if that stands out

  /// At `step` for lights, and of the whole map for beams. Together these three tell the right answer.
  BitGrid theirs = BitGrid({1, 1});
  BitGrid missing = BitGrid({1, 1});
  BitGrid extra = BitGrid({1, 1});

  beams::Entry entry = {};
  std::vector<Finding> findings = {};  ///< the known mistakes whose faulty grids equal theirs
  bool tried_all = true;
  std::vector<std::string> notes = {};
};

/// Without a `part`, each that the output holds is compared, and Part 1 if it does not say. Throws an Error,
/// with its place in `their_text`, if that holds no grid of the puzzle's size.
Comparison compare_output(const Puzzle& puzzle, const Question& question, std::optional<Part> part,
                          std::string_view their_text, const Job& job = {});

/// One line. With `hint` it does not count the missing and the extra cells.
std::string verdict(const Comparison& comparison, bool hint);

}  // namespace gridlight::check
