#pragma once

#include "check/mistakes/search.hpp"
#include "check/program/examiner.hpp"

namespace gridlight::check {

struct Causes {
  std::vector<Finding> findings;  ///< more than one only if no grid was found that tells them apart
  std::optional<Attempt> counterexample = {};
  std::vector<std::string> notes = {};  ///< on the mistakes that could not be tried
};

/// The known mistake that predicts the program on every grid tried, among them several more on which it is
/// wrong, those on which its rivals differ from it, and its own tiny grid. `other_part` is on the input.
Causes find_causes(Examiner& examiner, const std::optional<Attempt>& other_part, const Job& job);

}  // namespace gridlight::check
