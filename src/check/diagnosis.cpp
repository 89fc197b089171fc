#include "check/diagnosis.hpp"

#include <fmt/core.h>

#include "check/faulty_answer.hpp"
#include "check/search.hpp"
#include "puzzle/solve.hpp"

#include <algorithm>

namespace gridlight::check {

namespace {

Fit gives(const FaultySolver& solver, std::uint64_t answer) {
  return [&solver, answer](const Fault& fault, const Job& trial) {
    const FaultyAnswer faulty = solver.answer(fault, answer, trial);
    return faulty.value == answer ? std::optional(faulty.entry) : std::nullopt;
  };
}

/// A run that is too long to try rules nothing out.
bool may_fit(const Mistake& mistake, const Fit& fit, const Job& job) {
  try {
    return std::ranges::any_of(mistake.variants,
                               [&](const Variant& variant) { return fit(variant.fault, job).has_value(); });
  } catch (const TooLong&) {
    return true;
  }
}

}  // namespace

Diagnosis diagnose(const Puzzle& puzzle, const Question& question, Part part, std::int64_t answer,
                   const Job& job) {
  const FaultySolver solver(puzzle, question, part, job.part(0, 0.05));
  const std::uint64_t right = solver.right().of(part).value().value;
  if (answer < 0) return {.right = right};
  const auto theirs = static_cast<std::uint64_t>(answer);
  if (theirs == right) return {.correct = true, .right = right};

  const auto [findings, notes] = find_mistakes(puzzle, part, gives(solver, theirs), job.part(0.05, 1));
  return {.too_high = theirs > right,
          .right = right,
          .findings = findings,
          .tried_all = notes.empty(),
          .notes = notes};
}

void drop_coincidences(Diagnosis& diagnosis, const Puzzle& other, const Question& question, Part part,
                       std::int64_t answer, const Job& job) {
  if (diagnosis.findings.empty()) return;
  const FaultySolver solver(other, question, part, job);
  const Fit fit = gives(solver, static_cast<std::uint64_t>(answer));
  const std::vector<Mistake> mistakes = mistakes_of(kind_of(other), part);
  std::erase_if(diagnosis.findings, [&](const Finding& finding) {
    if (may_fit(*std::ranges::find(mistakes, finding.id, &Mistake::id), fit, job.quiet())) return false;
    diagnosis.notes.push_back(fmt::format(
        "{} gives your number too, but not what your program prints for another grid", finding.id));
    return true;
  });
}

std::string verdict(const Diagnosis& diagnosis, bool hint) {
  if (diagnosis.correct) return "That is the right answer.";
  return fmt::format("Too {}{}. {}", diagnosis.too_high ? "high" : "low",
                     hint ? "" : fmt::format(": the right answer is {}", diagnosis.right),
                     likely_causes(diagnosis.findings, diagnosis.tried_all));
}

}  // namespace gridlight::check
