#include "check/program/hidden_bugs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "check/grids/test_grids.hpp"
#include "check/program/counterexample.hpp"
#include "check/program/explanation.hpp"

namespace gridlight::check {
namespace {

bool needs_size(const Dossier& dossier, const std::vector<Part>& parts) {
  return std::ranges::any_of(parts, [&](Part part) { return dossier.habits.is_size_built_in[part]; });
}

/// The first of `parts` that fails on one.
std::optional<Part> try_every_test_grid(Dossier& dossier, const std::vector<Part>& parts) {
  const Scope scope = {dossier.input.puzzle, dossier.input.question, parts.back(),
                       needs_size(dossier, parts)};
  const auto deadline = std::chrono::steady_clock::now() + 2 * dossier.allowance();
  const int grids = dossier.found.on_input.outcome == Outcome::slow ? tiny_test_grids : all_test_grids;
  for (int index = 0; index < grids; ++index) {
    dossier.job.report(grids + index, 3 * grids);
    if (std::chrono::steady_clock::now() > deadline) {
      dossier.found.notes.push_back(fmt::format("there was time for {} of the {} test grids", index, grids));
      break;
    }
    const Trial& trial = dossier.runner.run(test_grid(scope, index), dossier.has_printed(parts.back()));
    for (const Part part : parts) {
      const Attempt attempt = dossier.attempt_in(trial, part);
      const bool may_be_slow = attempt.outcome == Outcome::hang && index >= tiny_test_grids;
      if (attempt.fails() && attempt.outcome != Outcome::no_answer && !may_be_slow) return part;
    }
  }
  return std::nullopt;
}

void note_needs(Dossier& dossier, const std::vector<Part>& parts) {
  Examiner examiner = dossier.examiner_for(parts.back(), false);
  if (needs_size(dossier, parts)) {
    dossier.found.notes.emplace_back(
        "your program needs a grid of your input's size, which the puzzle allows");
  } else if (needs_square(examiner)) {
    dossier.found.notes.emplace_back("your program needs a square grid, which the puzzle allows");
  }
}

}  // namespace

void look_for_hidden_bugs(Dossier& dossier, const std::vector<Part>& parts) {
  Investigation& found = dossier.found;
  const bool is_right_on_input = !found.on_input.fails();
  if (!std::ranges::all_of(parts, [&](Part part) { return dossier.habits.follows_grid[part]; })) {
    if (is_right_on_input)
      found.notes.emplace_back(
          "no other grid could be tried, since your program gives answers for your input alone; it may open "
          "an absolute path, have the input built in, or assert its answers");
    return;
  }
  while (const std::optional<Part> part = try_every_test_grid(dossier, parts)) {
    Examiner examiner = dossier.examiner_for(*part, false);
    if (is_right_on_input && !examiner.scope().keeps_size() &&
        !fails_at_full_size(examiner, *best_failure(examiner))) {
      dossier.habits.is_size_built_in[*part] = true;
      continue;
    }
    found.part = *part;
    if (is_right_on_input) found.on_input = examiner.on_input();
    return explain_failure(dossier, examiner);
  }
  if (is_right_on_input) note_needs(dossier, parts);
}

}  // namespace gridlight::check
