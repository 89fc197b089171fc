#include "check/program/explanation.hpp"

#include <algorithm>

#include "check/grids/shrink.hpp"
#include "check/grids/test_grids.hpp"
#include "check/grids/traits.hpp"
#include "check/program/cause.hpp"
#include "check/program/circumstances.hpp"
#include "check/program/counterexample.hpp"
#include "check/program/error_line.hpp"

namespace gridlight::check {
namespace {

constexpr double share_for_test_grids = 0.5;

/// The mistakes that give the program's number for the input.
Lineup suspects_on_input(const Dossier& dossier, Lineup lineup, Part part, std::int64_t answer) {
  return narrowed(std::move(lineup), {dossier.input.puzzle, dossier.input.question, part}, answer,
                  dossier.job.quiet());
}

void name_best_entry(Dossier& dossier, const Puzzle& grid) {
  Investigation& found = dossier.found;
  const auto* floor = std::get_if<beams::Floor>(&grid);
  if (floor != nullptr && found.part == Part::two && found.findings.empty() && found.on_input.actual)
    found.best_entry = entry_for(*floor, {}, Part::two, dossier.job.quiet());
}

bool holds_right_answer(const Trial& trial, Part part) {
  return trial.right.of(part) && std::ranges::any_of(trial.numbers.slots(), [&](const Slot& slot) {
           return !attempt_of(trial, part, slot).fails();
         });
}

/// Where every number has been wrong, the answer's slot is only a guess, and with none at all so is the part.
/// A right answer then counts wherever it stands, unless the user's own bytes gave it too.
Attempt attempt_in_any_slot(Dossier& dossier, const Trial& trial) {
  const Part part = dossier.found.part;
  const bool knows_part =
      dossier.program.part || dossier.habits.slots[Part::one] || dossier.habits.slots[Part::two];
  for (const Part each : both_parts)
    if ((each == part || !knows_part) && holds_right_answer(trial, each) &&
        !holds_right_answer(dossier.runner.on_input(), each))
      return {trial.grid};
  return dossier.attempt_in(trial, part);
}

bool name_layout(Dossier& dossier, const Attempt& failure) {
  if (failure.evidence() == endless) return false;
  const Part part = dossier.found.part;
  const AskInLayout ask = [&](const Puzzle& grid, const Layout& layout) {
    const Trial trial = dossier.runner.run_in_layout(
        grid, layout, dossier.habits.is_proven[part] ? dossier.has_printed(part) : nullptr);
    return dossier.habits.is_proven[part] ? dossier.attempt_in(trial, part)
                                          : attempt_in_any_slot(dossier, trial);
  };
  const auto finding = blame_layout(dossier.runner.layout(), failure, dossier.found.on_input, ask);
  if (finding) dossier.found.findings = {*finding};
  return finding.has_value();
}

/// A program that reads our file minds at least if that is empty.
bool ignores_grid(Dossier& dossier) {
  const auto is_alike = [&](const Trial& trial) {
    return std::ranges::all_of(both_parts, [&](Part part) {
      if (part != dossier.found.part && !dossier.habits.slots[part]) return true;
      const Attempt on_input = dossier.attempt_in(dossier.runner.on_input(), part);
      const Attempt other = dossier.attempt_in(trial, part);
      return other.actual ? other.actual == on_input.actual
                          : other.outcome == on_input.outcome && other.line == on_input.line;
    });
  };
  return std::ranges::all_of(dossier.runner.trials(), is_alike) &&
         is_alike(dossier.runner.run_on_empty_file());
}

bool asserts_answer(const Dossier& dossier) {
  const auto is_stopped = [&](const Trial& trial) {
    const Attempt attempt = dossier.attempt_in(trial, dossier.found.part);
    return attempt.outcome == Outcome::crash && is_failed_assertion(attempt.line);
  };
  const auto& trials = dossier.runner.trials();
  // It may as well be the size that is asserted, so a grid of the input's size must be among them.
  const auto has_full_size = [&](const Trial& trial) {
    return size_of(trial.grid) == size_of(dossier.input.puzzle);
  };
  return dossier.found.on_input.actual && std::ranges::all_of(trials, is_stopped) &&
         std::ranges::any_of(trials, has_full_size);
}

/// All that is left is what `--answer` has, though here the other part's number can rule mistakes out.
void blame_numbers(Dossier& dossier) {
  const auto& [puzzle, question, text, path] = dossier.input;
  const Part part = dossier.found.part;
  const auto answer = dossier.found.on_input.actual;
  if (!answer || *answer < 0) return;
  Lineup lineup = suspects_on_input(dossier, everyone(puzzle, part), part, *answer);
  if (part == Part::one && has_part2(puzzle)) {
    const auto second = dossier.attempt_in(dossier.runner.on_input(), Part::two).actual;
    Lineup of_both = second ? suspects_on_input(dossier, lineup, Part::two, *second) : Lineup{};
    for (Suspect& suspect : of_both.suspects) suspect.entry = question.entry;
    if (!of_both.suspects.empty()) lineup = of_both;
  }
  dossier.found.findings =
      findings_for(lineup, {puzzle, question, part}, Certainty::possible, dossier.job.quiet());
  dossier.note_untried(lineup.notes());
  name_best_entry(dossier, puzzle);
}

bool name_cause(Dossier& dossier, Examiner& examiner) {
  Investigation& found = dossier.found;
  std::optional<Attempt> other_part;
  if (const Part other = other_than(examiner.scope().part); dossier.habits.slots[other])
    other_part = dossier.attempt_in(dossier.runner.on_input(), other);
  const Causes causes = find_causes(examiner, other_part, dossier.job);
  dossier.note_untried(causes.notes);
  if (causes.findings.empty()) return false;
  found.findings = causes.findings;
  found.part = examiner.scope().part;
  if (found.on_input.outcome != Outcome::slow) found.on_input = examiner.on_input();
  // A mistake that shows only on large grids has no tiny one.
  if (causes.counterexample->grid != dossier.input.puzzle) found.counterexample = causes.counterexample;
  return true;
}

/// A program that pads each grid to a size of its own gets easy ones right, and refutes its true cause on
/// others.
bool name_cause_at_full_size(Dossier& dossier, const Examiner& of_any_size) {
  if (of_any_size.scope().keeps_size() || !of_any_size.on_input().actual) return false;
  Examiner examiner = dossier.examiner_for(of_any_size.scope().part, of_any_size.scope().keeps_first_tile);
  examiner.keep_size();
  return examiner.on_input().fails() && name_cause(dossier, examiner);
}

/// A program with its size built in gets few small floors right.
bool passes_small_floors(const Examiner& examiner) {
  constexpr int enough = 3;
  const Puzzle& input = examiner.scope().input;
  const auto is_small_pass = [&](const Attempt* each) {
    return !each->fails() && size_of(each->grid).area() < size_of(input).area();
  };
  return kind_of(input) == Kind::beams && examiner.on_input().fails() &&
         std::ranges::count_if(examiner.attempts(), is_small_pass) >= enough;
}

/// One that owes nothing to its size.
const Attempt& small_failure(Dossier& dossier, Examiner& examiner) {
  const Attempt& failure = shrunk(examiner, *best_failure(examiner));
  if (fails_at_full_size(examiner, failure) || passes_small_floors(examiner)) return failure;
  examiner.keep_size();
  try_test_grids(examiner, share_for_test_grids);
  const Attempt* const full = best_failure(examiner);
  if (full != nullptr && full != &examiner.on_input()) return shrunk(examiner, *full);
  dossier.found.notes.emplace_back(
      "the same grid is solved rightly when it is spread to the input's size, so the size may play a part");
  return failure;
}

std::vector<std::string> traits_of_failures(Examiner& examiner, Outcome outcome, const Job& job) {
  // Shrinking has tried only near relatives of one grid.
  constexpr int varied_grids = 40;
  constexpr double share_for_variety = 0.3;
  for (int index = 0; index < varied_grids && examiner.has_time(share_for_variety); ++index)
    examiner.attempt(test_grid(examiner.scope(), index));
  std::vector<Puzzle> failing;
  std::vector<Puzzle> passing;
  for (const Attempt* attempt : examiner.attempts()) {
    if (!attempt->fails()) passing.push_back(attempt->grid);
    if (attempt->outcome == outcome) failing.push_back(attempt->grid);
  }
  const Size size = size_of(examiner.scope().input);
  if (size.width != size.height && needs_square(examiner)) return {"the grid is not square"};
  return common_traits(examiner.scope(), failing, passing, job);
}

/// Without a cause: a small grid, and what the failures have in common.
void describe_failure(Dossier& dossier, Examiner& examiner) {
  Investigation& found = dossier.found;
  const Attempt* failure = &small_failure(dossier, examiner);
  if (const Attempt* const other = readable_stand_in(examiner, *failure)) {
    failure = other;
    found.notes.emplace_back(
        "no small grid was found that fails just as your input does, so this one may show another bug");
  } else if (!examiner.has_time()) {
    found.notes.emplace_back("the search ran out of time, so a smaller grid may fail too");
  }
  if (failure->grid != dossier.input.puzzle) found.counterexample = *failure;
  name_best_entry(dossier, failure->grid);
  found.traits = traits_of_failures(examiner, failure->outcome, dossier.job.quiet());
}

/// A program that prints both answers at its end may hang in Part 2 before it has printed Part 1.
bool name_cause_of_later_hang(Dossier& dossier) {
  const Investigation& found = dossier.found;
  if (found.part != Part::one || !dossier.habits.slots[Part::two] || found.on_input.evidence() != endless)
    return false;
  Examiner examiner = dossier.examiner_for(Part::two, true);
  return name_cause(dossier, examiner);
}

}  // namespace

void explain_input(Dossier& dossier) {
  Investigation& found = dossier.found;
  if (ignores_grid(dossier)) {
    // One that finds no row in any of our files looks like one that reads another file.
    const auto& trials = dossier.runner.trials();
    found.ignores_grid = !name_layout(
        dossier, trials.empty() ? found.on_input : dossier.attempt_in(trials.front(), found.part));
    if (found.ignores_grid) blame_numbers(dossier);
    return;
  }
  found.asserts_answer = asserts_answer(dossier);
  if (found.asserts_answer) return blame_numbers(dossier);
  Examiner examiner = dossier.examiner_for(found.part, true);
  try_test_grids(examiner, share_for_test_grids);
  dossier.job.report(2, 3);
  if (name_layout(dossier, *best_failure(examiner)) || name_cause(dossier, examiner) ||
      name_cause_at_full_size(dossier, examiner) || name_cause_of_later_hang(dossier))
    return;
  if (const auto finding = blame_recursion(examiner)) {
    found.findings = {*finding};
  } else {
    describe_failure(dossier, examiner);
  }
}

void explain_failure(Dossier& dossier, Examiner& examiner) {
  if (!name_cause(dossier, examiner)) describe_failure(dossier, examiner);
}

}  // namespace gridlight::check
