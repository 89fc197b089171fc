#include "check/diagnosis.hpp"

#include <fmt/core.h>

#include "check/faulty_answer.hpp"
#include "check/search.hpp"
#include "puzzle/solve.hpp"

namespace gridlight::check {

Diagnosis diagnose(const Puzzle& puzzle, const Question& question, Part part, std::int64_t answer,
                   const Job& job) {
  const FaultySolver solver(puzzle, question, part, job.part(0, 0.05));
  const std::uint64_t right = solver.right().of(part).value().value;
  if (answer < 0) return {.right = right};
  const auto theirs = static_cast<std::uint64_t>(answer);
  if (theirs == right) return {.correct = true, .right = right};

  const Fit gives_theirs = [&](const Fault& fault, const Job& trial) {
    const FaultyAnswer faulty = solver.answer(fault, theirs, trial);
    return faulty.value == theirs ? std::optional(faulty.entry) : std::nullopt;
  };
  auto [findings, notes] = find_mistakes(puzzle, part, gives_theirs, job.part(0.05, 1));
  return {
      .too_high = theirs > right, .right = right, .findings = std::move(findings), .notes = std::move(notes)};
}

std::string verdict(const Diagnosis& diagnosis, bool hint) {
  if (diagnosis.correct) return "That is the right answer.";
  return fmt::format("Too {}{}. {}", diagnosis.too_high ? "high" : "low",
                     hint ? "" : fmt::format(": the right answer is {}", diagnosis.right),
                     likely_causes(diagnosis.findings));
}

}  // namespace gridlight::check
