// The best score under a faulty rule. A faulty rule has no strands to share between entries, and walking from
// each costs the floor's area times its side. Three things spare most walks when one number is sought:
//
// - A fault that only loses light cannot beat an entry's right score.
// - Where the order of the beams does not matter, an entry scores no more than it does together with a
//   good one. That takes only the few moves that it adds.
// - On a large floor, the good entries of any other fault score much alike. A sample tells that a number
//   is far out of their reach.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/job.hpp"
#include "beams/scores.hpp"
#include "check/fault.hpp"

namespace gridlight::check {

struct FaultyAnswer {
  std::uint64_t value = 0;
  beams::Entry entry = {};  ///< beams: one that gives it
};

/// `right` holds the right scores of `entries`. With a `sought` value it does only enough to tell whether the
/// answer is that, and any other is inexact. Throws TooLong if entries are left untried.
FaultyAnswer best_of_entries(const beams::Floor& floor, const BeamFault& fault,
                             std::vector<beams::Entry> entries, const beams::Scores& right,
                             std::optional<std::uint64_t> sought, const Job& job);

}  // namespace gridlight::check
