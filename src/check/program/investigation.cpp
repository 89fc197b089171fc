#include "check/program/investigation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "check/program/explanation.hpp"
#include "check/program/hidden_bugs.hpp"

namespace gridlight::check {
namespace {

/// Those that it prints, or fails to print.
std::vector<Part> parts_to_judge(Dossier& dossier) {
  if (dossier.program.part) return {*dossier.program.part};
  std::vector<Part> parts;
  for (const Part part : both_parts)
    if (dossier.habits.slots[part] || !dossier.runner.on_input().numbers.line_without_number(part).empty())
      parts.push_back(part);
  if (parts.empty()) return {Part::one};
  // After Part 1 it has failed, and no other grid shows that it has nothing more to print.
  const bool has_ever_ended =
      std::ranges::any_of(dossier.runner.trials(), [](const Trial& trial) { return !trial.failure; });
  if (parts == std::vector{Part::one} && has_part2(dossier.input.puzzle) &&
      dossier.runner.on_input().failure && !has_ever_ended)
    parts.push_back(Part::two);
  return parts;
}

void judge_input(Dossier& dossier) {
  Investigation& found = dossier.found;
  const Habits& habits = dossier.habits;
  const Trial& trial = dossier.runner.on_input();
  const auto fails = [&](Part part) { return dossier.attempt_in(trial, part).fails(); };
  const std::vector<Part> parts = parts_to_judge(dossier);
  std::ranges::remove_copy_if(parts, std::back_inserter(found.right_parts), fails);
  const auto failing = std::ranges::find_if(parts, fails);
  found.part = failing != parts.end() ? *failing : parts.front();
  found.on_input = dossier.attempt_in(trial, found.part);

  const bool is_out_of_time =
      found.on_input.outcome == Outcome::hang && trial.took >= dossier.program.time_limit;
  if (is_out_of_time && habits.ends_on_small_grid && !habits.hangs_on_small_grid)
    found.on_input.outcome = Outcome::slow;
  if (found.on_input.fails()) return;
  if (trial.failure == Outcome::crash)
    found.notes.push_back("after its answers your program " + trial.behaviour);
  const bool lacks_part = parts.size() == 1 && !dossier.program.part && has_part2(dossier.input.puzzle);
  if (lacks_part) found.unexplained_line = habits.unexplained ? habits.unexplained->line : "";
  if (lacks_part && trial.numbers.at(*habits.slots[found.part])->label == other_than(found.part))
    found.notes.push_back(fmt::format("your program calls its answer {}", name_of(other_than(found.part))));
}

}  // namespace

Investigation investigate(const Program& program, const Input& input, const Job& job) {
  Input asked = input;
  if (program.part) asked.question = question_for(*program.part, input.question);
  // A part that the puzzle lacks is refused before anything runs.
  if (const auto* setup = std::get_if<lights::Setup>(&input.puzzle); setup != nullptr && program.part)
    setup_for(*setup, *program.part);

  Dossier dossier(program, asked, job);
  Investigation& found = dossier.found;
  job.report(1, 3);
  judge_input(dossier);
  if (found.on_input.outcome == Outcome::slow) {
    look_for_hidden_bugs(dossier, {found.part});
  } else if (found.on_input.fails()) {
    explain_input(dossier);
  } else if (program.is_thorough) {
    look_for_hidden_bugs(dossier, found.right_parts);
  }
  found.runs = dossier.runner.runs();
  found.full_size_runs = dossier.runner.full_size_runs();
  return std::move(found);
}

}  // namespace gridlight::check
