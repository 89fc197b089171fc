#pragma once

#include <cstdint>
#include <optional>

#include "base/job.hpp"
#include "beams/scores.hpp"
#include "lights/cycle.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight {

/// How much to work out.
struct Request {
  std::optional<Part> only = {};  ///< both parts, unless one is named
  bool every_entry = false;       ///< beams
  bool cycles = false;            ///< lights: when each part settles
};

struct Answer {
  std::uint64_t value = 0;
  std::optional<lights::Cycle> cycle = {};

  bool operator==(const Answer&) const = default;
};

struct Solution {
  std::optional<Answer> part1;
  std::optional<Answer> part2;  ///< an open board has none
  std::optional<beams::Scores> scores;

  const std::optional<Answer>& of(Part part) const { return part == Part::one ? part1 : part2; }
};

Solution solve(const Puzzle& puzzle, const Question& question = {}, const Request& request = {},
               const Job& job = {});

/// The answer to one part. Throws if the puzzle has no such part.
std::uint64_t answer_to(const Puzzle& puzzle, const Question& question, Part part, const Job& job = {});

/// The entry that a part is played from: the question's, or the first of the best.
beams::Entry entry_for(const beams::Floor& floor, const Question& question, Part part, const Job& job = {});

}  // namespace gridlight
