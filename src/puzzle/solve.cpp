#include "puzzle/solve.hpp"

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

Answer run_lights(const lights::Setup& setup, std::uint64_t steps, bool with_cycle, const Job& job) {
  lights::Runner runner(setup);
  runner.advance_to(steps, job.part(0, with_cycle ? 0.9 : 1));
  return {runner.population(),
          with_cycle ? lights::find_cycle(setup, runner, job.part(0.9, 1)) : std::nullopt};
}

Solution solve_lights(const lights::Setup& setup, std::uint64_t steps, const Request& request,
                      const Job& job) {
  const bool first = request.only != Part::two;
  const bool second = request.only ? *request.only == Part::two : setup.has_corners();
  if (first && second && !request.cycles)
    if (const auto counts = lights::count_both_parts(setup, steps, job))
      return {{{(*counts)[0]}}, {{(*counts)[1]}}, {}};
  const double between = !second ? 1 : first ? 0.5 : 0;
  Solution solution;
  if (first) solution.part1 = run_lights(setup, steps, request.cycles, job.part(0, between));
  if (second)
    solution.part2 = run_lights(setup_for(setup, Part::two), steps, request.cycles, job.part(between, 1));
  return solution;
}

}  // namespace

Solution solve(const Puzzle& puzzle, const Question& question, const Request& request, const Job& job) {
  validate(puzzle, question);
  if (const auto* floor = std::get_if<beams::Floor>(&puzzle))
    return solve_beams(*floor, question.entry, request, job);
  return solve_lights(std::get<lights::Setup>(puzzle), question.steps, request, job);
}

std::uint64_t answer_to(const Puzzle& puzzle, const Question& question, Part part, const Job& job) {
  return solve(puzzle, question, {.only = part}, job).of(part).value().value;
}

beams::Entry entry_for(const beams::Floor& floor, const Question& question, Part part, const Job& job) {
  if (part == Part::one) return question.entry;
  return beams::score_entries(floor, question.entry, beams::Wanted::best_entries, job).best_entries().front();
}

}  // namespace gridlight
