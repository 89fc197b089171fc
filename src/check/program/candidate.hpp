#pragma once

#include <span>

#include "check/program/trial.hpp"

namespace gridlight::check {

/// The first is that of the input.
using Trials = std::span<const Trial* const>;

/// What the trials show of one slot, taken as the answer to one part.
struct Candidate {
  Slot slot;
  Part part;
  const Number* sample = nullptr;  ///< the input's, if it has one
  bool is_on_input = false;
  bool is_right_on_input = false;
  bool is_constant = false;  ///< over several grids
  bool is_noise = false;     ///< it looks like a timing, or has differed for one grid
  bool is_in_long_series = false;
  bool is_labelled = false;  ///< with its part's name, which is to be believed
  std::size_t seen = 0;
  std::size_t hits = 0;        ///< different right answers that it has held
  std::size_t other_hits = 0;  ///< the same for the other part
  double error = 0;            ///< from 0 where it is right to 1
  bool fits_mistake = false;

  bool varies() const { return seen > 1 && !is_constant; }
  bool follows_part() const { return hits >= 2 && (hits > other_hits || is_labelled); }
  /// A wrong Part 2 can equal the right Part 1 on a grid or two.
  bool may_hit_by_luck() const { return !is_right_on_input && !is_labelled && hits + 2 < seen; }
  /// Progress can hold the right answer anywhere, but only its last number is ever the program's word.
  bool can_be_wrong() const { return !is_in_long_series || slot.position < 0; }
  /// It is right, or follows the right answers, or is called the answer and lies near them.
  bool is_credible() const;
  /// It never changes, and its line speaks of a test or it is the day or the year.
  bool is_chatter() const;
  /// Chatter, or an answer to the puzzle's example that never changes.
  bool is_of_example() const;
};

/// One for each slot and part, the best first. A slot is left out for a part that its label rules out.
std::vector<Candidate> candidates_in(Trials trials);

/// Whether one known mistake gives all of its numbers in these trials.
bool has_suspect(const Candidate& candidate, Trials trials, const Question& question, const Job& job);

/// Whether it stands where the other answer would: just before or after `known`, behind the same words.
bool is_beside(const Candidate& candidate, const Candidate& known, Trials trials);

/// Whether it is always something else that programs print beside an answer: a size, the cells that are
/// filled, the best entry, or a best score on the way to the last.
bool is_side_remark(const Candidate& candidate, Trials trials);

}  // namespace gridlight::check
