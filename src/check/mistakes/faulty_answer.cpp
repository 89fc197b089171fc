#include "check/mistakes/faulty_answer.hpp"

#include <algorithm>

#include "check/mistakes/beam_walker.hpp"
#include "check/mistakes/light_stepper.hpp"

namespace gridlight::check {

FaultySolver::FaultySolver(Puzzle puzzle, const Question& question, Part part, const Job& job)
    : puzzle_(std::move(puzzle)),
      question_(question),
      part_(part),
      right_(solve(puzzle_, question, {.only = part, .every_entry = part == Part::two}, job)) {}

double FaultySolver::work_for(const Fault& fault) const {
  const Size size = size_of(puzzle_);
  if (const auto* rule = std::get_if<LightRule>(&fault)) {
    const double rim =
        2 * static_cast<double>(margin_for(std::get<lights::Setup>(puzzle_), question_.steps, *rule) + 1);
    return (size.width + rim) * (size.height + rim) * static_cast<double>(rule->steps(question_.steps) + 1);
  }
  const auto* rule = std::get_if<BeamRule>(&fault);
  if (rule == nullptr) return 0;
  const auto walks =
      std::ranges::count_if(entries_of(*rule), [&](auto entry) { return needs_walk(*rule, entry); });
  constexpr int walks_to_set_up = 20;
  return walks == 0 ? 0 : static_cast<double>(size.area() * (walks + walks_to_set_up));
}

FaultyAnswer FaultySolver::answer(const Fault& fault, const Job& job, Wanted wanted) const {
  if (const auto* rule = std::get_if<BeamRule>(&fault)) return best_entry(*rule, job, wanted);
  if (const auto* rule = std::get_if<LightRule>(&fault)) {
    LightStepper stepper(std::get<lights::Setup>(puzzle_), question_.steps, part_, *rule, job.quiet());
    stepper.go_to(stepper.last_step(), job);
    return {stepper.population()};
  }
  const Part other = other_than(part_);
  const Solution solution = solve(puzzle_, question_, {.only = other}, job);
  const bool from_best = solution.scores && other == Part::two;
  return {solution.of(other).value().value,
          from_best ? solution.scores->best_entries().front() : question_.entry};
}

std::vector<beams::Entry> FaultySolver::entries_of(const BeamRule& rule) const {
  return part_ == Part::one ? std::vector{question_.entry} : rule.entries(size_of(puzzle_));
}

bool FaultySolver::needs_walk(const BeamRule& rule, beams::Entry entry) const {
  return rule.walk || rule.start(entry, size_of(puzzle_)) != right_start(entry, size_of(puzzle_));
}

FaultyAnswer FaultySolver::best_entry(const BeamRule& rule, const Job& job, Wanted wanted) const {
  const auto& floor = std::get<beams::Floor>(puzzle_);
  const std::vector<beams::Entry> entries = entries_of(rule);
  std::optional<BeamWalker> walker;

  // 0 may stand for any score that is too low to be wanted.
  const auto score_of = [&](beams::Entry entry) -> std::uint64_t {
    if (!needs_walk(rule, entry)) return scores().of(entry);
    const Beam start = rule.start(entry, floor.size());
    const bool only_loses_light = rule.walk && rule.walk->order;
    if (only_loses_light && scores().of(entry) < wanted.least) return 0;
    if (!walker) walker.emplace(floor, rule.walk.value_or(Walk{}));
    if (wanted.least > 0 && walker->most_score(start) < wanted.least) return 0;
    return walker->score(start);
  };

  FaultyAnswer best;
  for (std::size_t i = 0; i < entries.size() && best.value <= wanted.most && best.value != endless; ++i) {
    job.report(i, entries.size());
    if (const std::uint64_t score = score_of(entries[i]); i == 0 || score > best.value)
      best = {score, entries[i]};
  }
  return best;
}

}  // namespace gridlight::check
