// Goes through the catalogue for the mistakes that fit some evidence: a number, or a printed grid.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "check/finding.hpp"
#include "check/grids/scope.hpp"
#include "check/mistakes/catalogue.hpp"
#include "check/mistakes/faulty_answer.hpp"

namespace gridlight::check {

/// A variant of a mistake that no evidence has ruled out yet.
struct Suspect {
  const Mistake* mistake;
  const Variant* variant;
  beams::Entry entry = {};  ///< from which it gave the latest evidence
};

struct Lineup {
  std::vector<Suspect> suspects;
  std::vector<std::string_view> untried = {};  ///< the ids of mistakes that were too much work

  /// On those that were not tried, if any.
  std::vector<std::string> notes() const;
};

Lineup everyone(const Puzzle& puzzle, Part part);

/// The entry from which a fault gives the evidence (any, for lights), or nothing if it does not. It is called
/// from several threads at once.
using Fit = std::function<std::optional<beams::Entry>(const Fault&, const Job&)>;

/// Keeps the suspects that fit evidence about the solver's puzzle.
Lineup narrowed(Lineup lineup, const FaultySolver& solver, const Fit& fit, const Job& job);
Lineup narrowed(Lineup lineup, const FaultySolver& solver, std::uint64_t answer, const Job& job);

/// The smallest grid found in the scope on which a fault gives a wrong answer.
std::optional<Tiny> tiny_for(const Fault& fault, const Scope& scope, const Job& job);

Finding finding_for(const Suspect& suspect, Certainty certainty);

/// One for each mistake in the lineup, with its tiny grid, and the most certain first. `at_best` holds for a
/// mistake that stands alone.
std::vector<Finding> findings_for(const Lineup& lineup, const Scope& scope, Certainty at_best,
                                  const Job& job);

}  // namespace gridlight::check
