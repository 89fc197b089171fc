#pragma once

#include <cstdint>
#include <optional>

#include "base/job.hpp"
#include "check/fault.hpp"
#include "check/faulty_entries.hpp"
#include "puzzle/solve.hpp"

namespace gridlight::check {

constexpr Part other_than(Part part) { return part == Part::one ? Part::two : Part::one; }

/// Runs faulty rules on one question about one puzzle, which must outlive it.
class FaultySolver {
 public:
  FaultySolver(const Puzzle& puzzle, const Question& question, Part part, const Job& job = {});

  /// The part by the right rule. For Part 2 of beams it has the score of every entry.
  const Solution& right() const { return right_; }

  /// With a `sought` value it does only enough to tell whether the answer is that; any other is inexact.
  /// Throws TooLong.
  FaultyAnswer answer(const Fault& fault, std::optional<std::uint64_t> sought, const Job& job) const;

 private:
  const Puzzle& puzzle_;
  Question question_;
  Part part_;
  Solution right_;
};

}  // namespace gridlight::check
