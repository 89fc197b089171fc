#include "check/faulty_answer.hpp"

#include <limits>

#include "check/beam_walker.hpp"
#include "check/light_stepper.hpp"
#include "puzzle/solve.hpp"

namespace gridlight::check {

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
  BeamWalker walker(floor, fault);
  FaultyAnswer best;
  const int count = beams::entry_count(floor.size());
  for (int number = 0; number < count && !(sought && best.value > *sought); ++number) {
    job.report(number, count);
    const beams::Entry entry = beams::entry_numbered(number, floor.size());
    if (fault.skips_side[static_cast<std::size_t>(entry.side)]) continue;
    if (sought && ceiling(fault, entry, job) < std::max(*sought, best.value + 1)) continue;
    if (const std::uint64_t score = walker.walk(entry, job); score > best.value) best = {score, entry};
  }
  return best;
}

/// The most that an entry can score. Most faults only lose light, so the right score spares many walks.
std::uint64_t FaultySolver::ceiling(const BeamFault& fault, beams::Entry entry, const Job& job) {
  const auto& floor = std::get<beams::Floor>(puzzle_);
  const bool starts_on_piece = floor.at(beams::first_tile(entry, floor.size())) != beams::Tile::empty;
  const bool strays =
      fault.swaps_mirrors || fault.wraps_negative || (fault.ignores_first_tile && starts_on_piece);
  if (strays || fault.kept != BeamFault::Kept::nothing) return std::numeric_limits<std::uint64_t>::max();
  if (!right_scores_)
    right_scores_ = beams::score_entries(floor, question_.entry, beams::Wanted::every_entry, job.quiet());
  return right_scores_->of(entry) * (fault.counts_headings ? beams::all_headings.size() : 1) +
         (fault.counts_start ? 1 : 0) + (fault.counts_exits ? beams::entry_count(floor.size()) : 0);
}

}  // namespace gridlight::check
