#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "base/job.hpp"
#include "beams/scores.hpp"
#include "lights/curve.hpp"
#include "lights/cycle.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight {

/// How much to work out.
struct Request {
  std::optional<Part> only = {};  ///< both parts, unless one is named
  bool every_entry = false;       ///< beams
  bool cycles = false;            ///< lights: when each part settles
  bool curves = false;            ///< lights: the count at each step
};

struct Answer {
  std::uint64_t value = 0;
  std::optional<lights::Cycle> cycle = {};
  std::optional<lights::Curve> curve = {};

  bool operator==(const Answer&) const = default;
};

struct Solution {
  std::optional<Answer> part1;
  std::optional<Answer> part2;  ///< an open board has none
  std::optional<beams::Scores> scores;

  const std::optional<Answer>& of(Part part) const { return part == Part::one ? part1 : part2; }
  std::optional<Answer>& of(Part part) { return part == Part::one ? part1 : part2; }
};

/// Gets the solution so far. The answers of lights come long before their cycles and curves.
using OnStage = std::function<void(const Solution&)>;

Solution solve(const Puzzle& puzzle, const Question& question = {}, const Request& request = {},
               const Job& job = {}, const OnStage& on_stage = {});

/// The answer to one part. Throws if the puzzle has no such part.
std::uint64_t answer_to(const Puzzle& puzzle, const Question& question, Part part, const Job& job = {});

/// The entry that a part is played from: the question's, or the first of the best.
beams::Entry entry_for(const beams::Floor& floor, const Question& question, Part part, const Job& job = {});

}  // namespace gridlight
