// From a rejected number to the known mistakes that give it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "check/finding.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight::check {

struct Diagnosis {
  bool correct = false;
  bool too_high = false;
  std::uint64_t right = 0;  ///< the only field that is a spoiler
  std::vector<Finding> findings = {};
  bool tried_all = true;
  std::vector<std::string> notes = {};
};

Diagnosis diagnose(const Puzzle& puzzle, const Question& question, Part part, std::int64_t answer,
                   const Job& job = {});

/// One line. With `hint` it holds neither the right answer nor the user's.
std::string verdict(const Diagnosis& diagnosis, bool hint);

}  // namespace gridlight::check
