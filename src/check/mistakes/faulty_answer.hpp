#pragma once

#include <cstdint>

#include "base/job.hpp"
#include "check/mistakes/fault.hpp"
#include "puzzle/solve.hpp"

namespace gridlight::check {

struct FaultyAnswer {
  std::uint64_t value = 0;
  beams::Entry entry = {};  ///< beams: the first that gives it
};

/// The answers that are of interest. Any other may come out as any number outside them, which spares most
/// walks.
struct Wanted {
  std::uint64_t least = 0;
  std::uint64_t most = endless;
};

/// Answers one part of one puzzle by faulty rules.
class FaultySolver {
 public:
  FaultySolver(Puzzle puzzle, const Question& question, Part part, const Job& job = {});

  const Puzzle& puzzle() const { return puzzle_; }
  Part part() const { return part_; }
  std::uint64_t right() const { return right_.of(part_).value().value; }
  /// Beams: in Part 2, of every entry.
  const beams::Scores& scores() const { return right_.scores.value(); }

  /// Otherwise the rule is right from that entry.
  bool needs_walk(const BeamRule& rule, beams::Entry entry) const;
  /// About how many cells answer() goes through.
  double work_for(const Fault& fault) const;

  FaultyAnswer answer(const Fault& fault, const Job& job = {}, Wanted wanted = {}) const;

 private:
  FaultyAnswer best_entry(const BeamRule& rule, const Job& job, Wanted wanted) const;
  std::vector<beams::Entry> entries_of(const BeamRule& rule) const;

  Puzzle puzzle_;
  Question question_;
  Part part_;
  Solution right_;
};

}  // namespace gridlight::check
