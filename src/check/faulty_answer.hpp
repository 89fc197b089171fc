#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/job.hpp"
#include "check/fault.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight::check {

constexpr Part other_than(Part part) { return part == Part::one ? Part::two : Part::one; }

struct FaultyAnswer {
  std::uint64_t value = 0;
  beams::Entry entry = {};  ///< beams: the first that gives it
};

/// Runs faulty rules on one question about one puzzle, which must outlive it.
class FaultySolver {
 public:
  FaultySolver(const Puzzle& puzzle, const Question& question, Part part)
      : puzzle_(puzzle), question_(question), part_(part) {}

  /// With a `sought` value it does only enough to tell whether the answer is that; any other is inexact.
  /// Throws TooLong.
  FaultyAnswer answer(const Fault& fault, std::optional<std::uint64_t> sought, const Job& job);

 private:
  FaultyAnswer best_of_entries(const BeamFault& fault, std::optional<std::uint64_t> sought, const Job& job);
  std::vector<std::uint64_t> ceilings(const BeamFault& fault, const Job& job);

  const Puzzle& puzzle_;
  Question question_;
  Part part_;
  std::vector<std::uint32_t> right_scores_;  ///< by entry, once they are needed
};

}  // namespace gridlight::check
