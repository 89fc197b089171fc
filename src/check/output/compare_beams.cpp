#include <fmt/core.h>

#include <algorithm>

#include "beams/scores.hpp"
#include "check/grids/cells.hpp"
#include "check/mistakes/faulty_answer.hpp"
#include "check/mistakes/faulty_run.hpp"
#include "check/output/compare_kinds.hpp"
#include "puzzle/at_step.hpp"

namespace gridlight::check {
namespace {

using beams::Arrivals;
using beams::Entry;
using beams::Heading;
using beams::Tile;

/// What light does that comes to `p` with `heading`: "reaches ... and turns down".
std::string passage(const beams::Floor& floor, Point p, Heading heading) {
  const Tile tile = floor.at(p);
  const std::string piece = tile == Tile::empty ? "" : fmt::format("the `{}` at ", static_cast<char>(tile));
  return fmt::format("reaches {}{} heading {} and {}", piece, check::name_of(p), name_of(heading),
                     action_of(tile, heading));
}

void blame_missing(Comparison& comparison, const Arrivals& right) {
  const Point tile =
      std::ranges::min(cells_on(comparison.missing), {}, [&](Point p) { return right.first_step(p); });
  const auto [step, onwards] = right.first_arrival(tile).value();
  comparison.first_difference = tile;
  comparison.step = step;
  if (step == 1) {
    comparison.reason = fmt::format("Light enters at {} heading {}, but that tile is dark in yours.",
                                    check::name_of(tile), name_of(onwards));
    return;
  }
  // A mirror is its own inverse. Light leaves a splitter first as a result of the first to reach it.
  const Point before = tile - beams::unit_vector(onwards);
  const Tile piece = right.floor().at(before);
  const bool is_splitter = piece == Tile::bar || piece == Tile::dash;
  const Heading came =
      is_splitter ? right.first_arrival(before).value().heading : beams::deflect(piece, onwards);
  comparison.reason = fmt::format("Light {}, but {} is dark in yours.", passage(right.floor(), before, came),
                                  check::name_of(tile));
}

/// How far stray light is followed, back to its piece and onwards.
constexpr int stray_reach = 32;

/// The lit piece from which light with `heading` would come to `stray`, over tiles that are lit anyway.
std::optional<Point> piece_behind(Point stray, Heading heading, const Arrivals& right) {
  Point p = stray;
  for (int moves = 0; moves < stray_reach; ++moves) {
    p = p - beams::unit_vector(heading);
    if (!right.floor().size().contains(p) || right.first_step(p) == 0) break;
    if (right.floor().at(p) != Tile::empty) return p;
  }
  return std::nullopt;
}

/// Whether their map shows where light with `heading` would go on from `p`.
bool is_borne_out(Point p, Heading heading, const beams::Floor& floor, const BitGrid& theirs) {
  for (int moves = 0; moves < stray_reach && floor.size().contains(p); ++moves) {
    if (floor.at(p) == Tile::empty && !theirs.at(p)) return false;
    heading = beams::deflect(floor.at(p), heading);
    p = p + beams::unit_vector(heading);
  }
  return true;
}

/// A map has no times, so unless a known mistake supplies them, stray light is taken to start at the earliest
/// piece from which its trail could have come.
void blame_extra(Comparison& comparison, const Arrivals& right, const Job& job) {
  const beams::Floor& floor = right.floor();
  std::vector<Point> strays = cells_on(comparison.extra);
  std::optional<std::uint32_t> known_step;
  if (!comparison.findings.empty()) {
    const Finding& finding = comparison.findings.front();
    const FaultyRun faulty(floor, {finding.entry}, Part::one, *finding.fault, job);
    strays = {
        std::ranges::min(strays, {}, [&](Point p) { return Arrivals::never_last(faulty.first_step(p)); })};
    known_step = std::clamp(faulty.first_step(strays.front()), 1U, right.last_step());
  }
  Point stray = strays.front();
  std::optional<Point> source;
  std::pair<bool, std::uint32_t> least_doubt = {true, UINT32_MAX};
  for (const Point tile : strays) {
    for (const Heading heading : beams::all_headings) {
      const auto piece = piece_behind(tile, heading, right);
      if (!piece || (known_step && right.first_step(*piece) > *known_step)) continue;
      const std::pair doubt = {!is_borne_out(tile, heading, floor, comparison.theirs),
                               right.first_step(*piece)};
      if (doubt < least_doubt) std::tie(least_doubt, stray, source) = std::tuple(doubt, tile, piece);
    }
  }
  comparison.first_difference = stray;
  comparison.step = known_step.value_or(source ? std::min(right.first_step(*source) + 1, right.last_step())
                                               : right.last_step());
  comparison.reason = fmt::format("No light reaches {}, but it is energized in yours", check::name_of(stray));
  if (source)
    comparison.reason +=
        "; on the way there, light " + passage(floor, *source, right.first_arrival(*source).value().heading);
  comparison.reason += '.';
}

Comparison difference_from(const beams::Floor& floor, Entry entry, const PrintedGrid& theirs,
                           const Job& job) {
  const Arrivals right(floor, entry, job);
  Comparison comparison = difference(theirs, energized_map(right, right.last_step(), job));
  comparison.entry = entry;
  comparison.step = right.last_step();
  return comparison;
}

/// Their map does not say where it enters, so of several best entries the most alike is taken.
Comparison nearest(const beams::Floor& floor, std::vector<Entry> entries, const PrintedGrid& theirs,
                   const Job& job) {
  const auto starts_dark = [&](Entry entry) {
    const Point first = beams::first_tile(entry, floor.size());
    return !theirs.on.at(first) && !theirs.hidden.at(first);
  };
  if (!std::ranges::all_of(entries, starts_dark)) std::erase_if(entries, starts_dark);
  const auto distance = [](const Comparison& c) { return c.missing.population() + c.extra.population(); };
  Comparison best = difference_from(floor, entries.front(), theirs, job);
  for (std::size_t i = 1; i < entries.size() && !best.correct; ++i)
    if (Comparison other = difference_from(floor, entries[i], theirs, job); distance(other) < distance(best))
      best = std::move(other);
  return best;
}

/// An entry for which their map is right.
std::optional<Entry> entry_of_map(const beams::Floor& floor, const beams::Scores& scores,
                                  const PrintedGrid& theirs, const Job& job) {
  const std::uint64_t least = theirs.on.population();
  const std::uint64_t most = least + theirs.hidden.population();
  for (const Entry entry : beams::all_entries(floor.size())) {
    const Point first = beams::first_tile(entry, floor.size());
    if (scores.of(entry) < least || scores.of(entry) > most ||
        !(theirs.on.at(first) || theirs.hidden.at(first)))
      continue;
    if (difference_from(floor, entry, theirs, job).correct) return entry;
  }
  return std::nullopt;
}

bool draws(const beams::Floor& floor, const Fault& fault, Entry entry, const PrintedGrid& theirs,
           const Job& job) {
  FaultyRun run(floor, {entry}, Part::one, fault, job);
  return difference(theirs, run.at(run.last_step(), job)).correct;
}

}  // namespace

/// The maps of one walk only ever gain tiles, so a map that lacks one starts another walk.
ByPart<std::vector<PrintedGrid>> maps_by_part(const beams::Floor& floor, const Question& question,
                                              std::vector<PrintedGrid> maps, const Job& job) {
  const auto population = [](const PrintedGrid& map) { return map.on.population(); };
  if (std::ranges::any_of(maps, population))
    std::erase_if(maps, [&](const PrintedGrid& map) { return population(map) == 0; });
  const auto is_then_part2 = [&](const PrintedGrid& map, const PrintedGrid& next) {
    // Part 2 often has all the light of Part 1, and a map for each step would be many.
    if (maps.size() == 2 && map.on != next.on)
      return difference_from(floor, question.entry, map, job).correct ||
             !difference_from(floor, question.entry, next, job).correct;
    return without(without(map.on, next.on), next.hidden).population() > 0 &&
           !difference_from(floor, question.entry, maps.back(), job).correct;
  };
  const auto last_of_part1 = std::ranges::adjacent_find(maps, is_then_part2);
  if (last_of_part1 == maps.end()) return {{std::vector{maps.back()}, {}}};
  return {{std::vector{*last_of_part1},
           std::vector{*std::ranges::max_element(last_of_part1 + 1, maps.end(), {}, population)}}};
}

Comparison compare_beams(const Puzzle& puzzle, const Question& question, Part part, const PrintedGrid& theirs,
                         const Job& job) {
  const auto& floor = std::get<beams::Floor>(puzzle);
  const FaultySolver solver(puzzle, question, part, job.part(0, 0.1));
  const beams::Scores* const scores = part == Part::two ? &solver.scores() : nullptr;
  Comparison comparison =
      nearest(floor, scores ? scores->best_entries() : std::vector{question.entry}, theirs, job.quiet());
  if (comparison.correct) return comparison;

  const Wanted scores_of_theirs = {theirs.on.population(),
                                   theirs.on.population() + theirs.hidden.population()};
  const Fit draws_theirs = [&](const Fault& fault, const Job& trial) -> std::optional<Entry> {
    const auto* rule = std::get_if<BeamRule>(&fault);
    const auto differs_from = [&](Entry entry) { return rule != nullptr && solver.needs_walk(*rule, entry); };
    // A faulty rule has its own best entry, though a program may draw the light of the right one.
    if (differs_from(comparison.entry) && draws(floor, fault, comparison.entry, theirs, trial.quiet()))
      return comparison.entry;
    if (rule != nullptr && part == Part::one) return std::nullopt;
    const auto [score, best] = solver.answer(fault, trial, scores_of_theirs);
    const bool may_fit =
        differs_from(best) || (score >= scores_of_theirs.least && score <= scores_of_theirs.most);
    return may_fit && draws(floor, fault, best, theirs, trial.quiet()) ? std::optional(best) : std::nullopt;
  };
  add_findings(comparison, solver, question, draws_theirs, job.part(0.1, 1));

  const Arrivals right(floor, comparison.entry, job.quiet());
  if (comparison.missing.population() > 0) {
    blame_missing(comparison, right);
  } else {
    blame_extra(comparison, right, job.quiet());
  }
  if (const auto entry = scores ? entry_of_map(floor, *scores, theirs, job.quiet()) : std::nullopt)
    comparison.reason = fmt::format(
        "Your map is right for the entry {}, but another entry energizes more tiles.", name_of(*entry));
  return comparison;
}

}  // namespace gridlight::check
