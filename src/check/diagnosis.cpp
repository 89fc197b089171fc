#include "check/diagnosis.hpp"

#include <fmt/core.h>

#include "check/mistakes/search.hpp"

namespace gridlight::check {

Diagnosis diagnose(const Puzzle& puzzle, const Question& question, Part part, std::int64_t answer,
                   const Job& job) {
  const FaultySolver solver(puzzle, question, part, job.part(0, 0.05));
  const std::uint64_t right = solver.right();
  if (answer < 0) return {.right = right};
  const auto theirs = static_cast<std::uint64_t>(answer);
  if (theirs == right) return {.correct = true, .right = right};

  const Lineup lineup = narrowed(everyone(puzzle, part), solver, theirs, job.part(0.05, 1));
  return {.too_high = theirs > right,
          .right = right,
          .findings =
              findings_for(lineup, {puzzle, question_for(part, question), part}, Certainty::possible, job),
          .tried_all = lineup.untried.empty(),
          .notes = lineup.notes()};
}

std::string verdict(const Diagnosis& diagnosis, bool hint) {
  if (diagnosis.correct) return "That is the right answer.";
  return fmt::format("Too {}{}. {}", diagnosis.too_high ? "high" : "low",
                     hint ? "" : fmt::format(": the right answer is {}", diagnosis.right),
                     causes(diagnosis.findings, diagnosis.tried_all));
}

}  // namespace gridlight::check
