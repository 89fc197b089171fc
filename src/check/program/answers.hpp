// Which of the numbers that a program prints are its answers. Words help little, since everyone has their
// own. What tells is that an answer follows the grid: it is right for the probes, or wrong as a known mistake
// is.
#pragma once

#include "check/parts.hpp"
#include "check/program/candidate.hpp"

namespace gridlight::check {

struct AnswerSlot {
  Slot slot;
  /// It holds the right answers for several grids, or those of one mistake. Else it is only the best guess.
  bool is_proven = false;
  bool varies = false;  ///< from grid to grid
  double error = 0;     ///< on the probes: from 0 where it is right to 1
};

struct Answers {
  ByPart<std::optional<AnswerSlot>> slots;
  /// Whether a number for the input is not taken for an answer, nor known to be a constant or a timing.
  bool has_unexplained = false;
  /// Whether, on any grid, a number that is not taken stands where the other answer would.
  bool has_neighbour = false;
  /// A number that stands beside an answer, or else the last unexplained one that has the size of an answer.
  std::optional<Number> may_be_answer = {};
};

/// A part that is `wanted` gets the likeliest number even if the
/// program seems to print only the other.
Answers find_answers(Trials trials, const Question& question, std::optional<Part> wanted, const Job& job);

}  // namespace gridlight::check
