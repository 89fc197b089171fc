// Goes through the catalogue for the mistakes that fit some evidence: a number, or a printed grid.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "check/catalogue.hpp"
#include "check/finding.hpp"

namespace gridlight::check {

/// The entry from which a fault gives the evidence (any, for lights), or nothing if it does not. It is called
/// from several threads at once.
using Fit = std::function<std::optional<beams::Entry>(const Fault&, const Job&)>;

struct Matches {
  std::vector<Finding> findings;
  std::vector<std::string> notes;  ///< what could not be tried
};

Matches find_mistakes(const Puzzle& puzzle, Part part, const Fit& fit, const Job& job);

/// Solves the variant's tiny grid by the right rule and by the faulty one.
Finding finding_for(Kind kind, const Mistake& mistake, const Variant& variant);

/// "Likely cause: ...", to follow a verdict.
std::string likely_causes(const std::vector<Finding>& findings, bool tried_all);

}  // namespace gridlight::check
