#include "puzzle/solve.hpp"

#include <map>
#include <span>

#include "lights/both_parts.hpp"
#include "lights/runner.hpp"

namespace gridlight {
namespace {

Solution solve_beams(const beams::Floor& floor, beams::Entry entry, const Request& request, const Job& job) {
  const beams::Wanted wanted = request.every_entry         ? beams::Wanted::every_entry
                               : request.only == Part::one ? beams::Wanted::nothing_more
                                                           : beams::Wanted::best_entries;
  Solution solution;
  const beams::Scores& scores = solution.scores.emplace(beams::score_entries(floor, entry, wanted, job));
  if (request.only != Part::two) solution.part1 = {scores.of(entry)};
  if (request.only != Part::one) solution.part2 = {scores.best()};
  return solution;
}

/// The quickest way to the answers. Returns the runs that it took, if their cycles are wanted.
std::map<Part, lights::Runner> count_lights(const lights::Setup& setup, std::uint64_t steps,
                                            std::span<const Part> parts, const Request& request,
                                            Solution& solution, const Job& job) {
  std::map<Part, lights::Runner> finished;
  // A cycle is found from a whole run of its part, which a curve will bring anyway.
  if (parts.size() == 2 && (!request.cycles || request.curves)) {
    if (const auto counts = lights::count_both_parts(setup, steps, job)) {
      solution.part1 = {(*counts)[0]};
      solution.part2 = {(*counts)[1]};
      return finished;
    }
  }
  for (std::size_t i = 0; i < parts.size(); ++i) {
    lights::Runner runner(setup_for(setup, parts[i]));
    runner.advance_to(steps, job.nth_of(i, parts.size()));
    solution.of(parts[i]) = {runner.population()};
    if (request.cycles) finished.emplace(parts[i], std::move(runner));
  }
  return finished;
}

/// Adds the curve to `answer`, and its cycle too if `finds_cycle`.
void add_curve(const lights::Setup& setup, std::uint64_t steps, bool finds_cycle, Answer& answer,
               const Job& job) {
  // A known cycle spares the steps that only repeat.
  const auto& cycle = answer.cycle;
  lights::Runner runner(setup, {setup.board}, 0,
                        cycle ? std::optional(lights::Repeat{cycle->step, cycle->period}) : std::nullopt);
  answer.curve = record_curve(runner, steps, job);
  if (finds_cycle) answer.cycle = find_cycle(setup, runner, job.quiet());
}

Solution solve_lights(const lights::Setup& setup, std::uint64_t steps, const Request& request, const Job& job,
                      const OnStage& on_stage) {
  const std::array<Part, 2> in_order = {request.only.value_or(Part::one), Part::two};
  const auto parts = std::span(in_order).first(!request.only && setup.has_corners() ? 2 : 1);
  Solution solution;
  auto finished = count_lights(setup, steps, parts, request, solution, job);
  if (on_stage) on_stage(solution);

  const bool lacks_cycles = request.cycles && finished.empty();
  for (const auto& [part, runner] : finished) {
    solution.of(part)->cycle = find_cycle(setup_for(setup, part), runner, job.quiet());
    if (on_stage) on_stage(solution);
  }
  finished.clear();

  for (std::size_t i = 0; request.curves && i < parts.size(); ++i)
    add_curve(setup_for(setup, parts[i]), steps, lacks_cycles, *solution.of(parts[i]),
              job.nth_of(i, parts.size()));
  return solution;
}

}  // namespace

Solution solve(const Puzzle& puzzle, const Question& question, const Request& request, const Job& job,
               const OnStage& on_stage) {
  validate(puzzle, question);
  if (const auto* floor = std::get_if<beams::Floor>(&puzzle))
    return solve_beams(*floor, question.entry, request, job);
  return solve_lights(std::get<lights::Setup>(puzzle), question.steps, request, job, on_stage);
}

std::uint64_t answer_to(const Puzzle& puzzle, const Question& question, Part part, const Job& job) {
  return solve(puzzle, question, {.only = part}, job).of(part).value().value;
}

beams::Entry entry_for(const beams::Floor& floor, const Question& question, Part part, const Job& job) {
  if (part == Part::one) return question.entry;
  return beams::score_entries(floor, question.entry, beams::Wanted::best_entries, job).best_entries().front();
}

}  // namespace gridlight
