#include "check/program/dossier.hpp"

#include <algorithm>
#include <utility>

namespace gridlight::check {
namespace {

constexpr Seconds least_allowance(30);
constexpr Seconds most_allowance(120);

}  // namespace

Dossier::Dossier(const Program& checked, const Input& given, const Job& whole_job)
    : program(checked),
      input(given),
      job(whole_job),
      runner(program, input, job),
      habits(scout(runner, program, input, job)) {}

Attempt Dossier::attempt_in(const Trial& trial, Part part) const {
  return attempt_of(trial, part, habits.slots[part]);
}

Runner::IsEnough Dossier::has_printed(Part part) const {
  return [slot = habits.slots[part]](const Numbers& numbers) { return slot && numbers.at(*slot) != nullptr; };
}

Seconds Dossier::allowance() {
  // How long we have waited in vain says nothing of the program's pace.
  if (found.on_input.evidence() == endless || found.on_input.outcome == Outcome::slow) return least_allowance;
  return std::clamp(10 * runner.on_input().took, least_allowance, most_allowance);
}

Examiner Dossier::examiner_for(Part part, bool keeps_first_tile) {
  std::deque<Attempt> known = {part == found.part ? found.on_input : attempt_in(runner.on_input(), part)};
  for (const Trial& trial : runner.trials()) {
    const Attempt attempt = attempt_in(trial, part);
    const bool may_be_cut_short = attempt.outcome == Outcome::no_answer && habits.slots[part];
    if (!may_be_cut_short) known.push_back(attempt);
  }
  const auto ask = [=, this](const Puzzle& grid) {
    return attempt_in(runner.run(grid, has_printed(part)), part);
  };
  return {{input.puzzle, input.question, part, habits.is_size_built_in[part], keeps_first_tile},
          ask,
          known,
          allowance()};
}

void Dossier::note_untried(const std::vector<std::string>& notes) {
  if (notes.empty() || !std::exchange(found.tried_all, false)) return;
  found.notes.insert(found.notes.end(), notes.begin(), notes.end());
}

}  // namespace gridlight::check
