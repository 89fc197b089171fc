#include "check/faulty_answer.hpp"

#include <limits>

#include "check/beam_walker.hpp"
#include "check/light_stepper.hpp"
#include "puzzle/solve.hpp"

namespace gridlight::check {
namespace {

std::vector<std::uint32_t> every_score(const beams::Floor& floor, const Job& job) {
  return beams::score_entries(floor, {}, beams::Wanted::every_entry, job).by_entry;
}

beams::Floor swapped(beams::Floor floor) {
  for (Point p; p.y < floor.size().height; ++p.y)
    for (p.x = 0; p.x < floor.size().width; ++p.x) floor.set(p, with_mirrors_swapped(floor.at(p)));
  return floor;
}

}  // namespace

FaultyAnswer FaultySolver::answer(const Fault& fault, std::optional<std::uint64_t> sought, const Job& job) {
  if (const auto* of_lights = std::get_if<LightFault>(&fault)) {
    LightStepper stepper(std::get<lights::Setup>(puzzle_), question_.steps, part_, *of_lights, job.quiet());
    stepper.go_to(LightStepper::last_step(question_.steps, *of_lights), job);
    return {stepper.population()};
  }
  if (const auto* of_beams = std::get_if<BeamFault>(&fault)) {
    if (part_ == Part::two) return best_of_entries(*of_beams, sought, job);
    return {BeamWalker(std::get<beams::Floor>(puzzle_), *of_beams).walk(question_.entry, job),
            question_.entry};
  }
  const Part other = other_than(part_);
  const Solution solution = solve(puzzle_, question_, {.only = other}, job);
  const bool from_best = solution.scores && other == Part::two;
  return {solution.of(other).value().value,
          from_best ? solution.scores->best_entries().front() : question_.entry};
}

FaultyAnswer FaultySolver::best_of_entries(const BeamFault& fault, std::optional<std::uint64_t> sought,
                                           const Job& job) {
  const auto& floor = std::get<beams::Floor>(puzzle_);
  const std::vector<std::uint64_t> most =
      sought ? ceilings(fault, job.quiet()) : std::vector<std::uint64_t>{};
  BeamWalker walker(floor, fault);
  FaultyAnswer best;
  const int count = beams::entry_count(floor.size());
  for (int number = 0; number < count && best.value <= sought.value_or(best.value); ++number) {
    job.report(number, count);
    const beams::Entry entry = beams::entry_numbered(number, floor.size());
    if (fault.skips_side[static_cast<std::size_t>(entry.side)]) continue;
    if (sought && most[number] < std::max(*sought, best.value + 1)) continue;
    if (const std::uint64_t score = walker.walk(entry, job); score > best.value) best = {score, entry};
  }
  return best;
}

/// The most that each entry can score, which spares most walks. A fault that only loses light is bounded by
/// the right score, and one that adds to it by what all entries reach together.
std::vector<std::uint64_t> FaultySolver::ceilings(const BeamFault& fault, const Job& job) {
  const auto& floor = std::get<beams::Floor>(puzzle_);
  const Size size = floor.size();
  std::vector<std::uint64_t> most(beams::entry_count(size), std::numeric_limits<std::uint64_t>::max());
  if (fault.kept != BeamFault::Kept::nothing) return most;
  if (fault.wraps_negative || fault.counts_headings) {
    BeamFault together = fault;
    together.kept = BeamFault::Kept::energized;
    std::ranges::fill(most, best_of_entries(together, std::nullopt, job).value);
    return most;
  }

  if (right_scores_.empty()) right_scores_ = every_score(floor, job);
  const std::vector<std::uint32_t> scores =
      fault.swaps_mirrors ? every_score(swapped(floor), job) : right_scores_;
  const std::uint64_t outside = (fault.counts_start ? 1 : 0) + (fault.counts_exits ? most.size() : 0);
  for (int number = 0; number < std::ssize(most); ++number) {
    const beams::Tile first = floor.at(beams::first_tile(beams::entry_numbered(number, size), size));
    if (!fault.ignores_first_tile || first == beams::Tile::empty) most[number] = scores[number] + outside;
  }
  return most;
}

}  // namespace gridlight::check
