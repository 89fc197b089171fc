#include "check/output/compare.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "check/grids/cells.hpp"
#include "check/output/compare_kinds.hpp"

namespace gridlight::check {
namespace {

using Grids = std::vector<PrintedGrid>;

ByPart<Grids> split_without_headings(const Puzzle& puzzle, const Question& question, Grids grids,
                                     const Job& job) {
  if (const auto* floor = std::get_if<beams::Floor>(&puzzle))
    return maps_by_part(*floor, question, std::move(grids), job);
  return boards_by_part(std::get<lights::Setup>(puzzle), question, std::move(grids), job);
}

ByPart<Grids> split(const Puzzle& puzzle, const Question& question, Grids grids, const Job& job) {
  if (std::ranges::count(grids, Part::two, &PrintedGrid::part) == 0)
    return split_without_headings(puzzle, question, std::move(grids), job);
  ByPart<Grids> headed;
  for (PrintedGrid& grid : grids) headed[grid.part.value_or(Part::one)].push_back(std::move(grid));
  for (Grids& section : headed.values) {
    if (section.empty()) continue;
    // Under one heading, a second run is the real one after a trial, or a better entry.
    ByPart<Grids> runs = split_without_headings(puzzle, question, std::move(section), job);
    section = std::move(runs[runs[Part::two].empty() ? Part::one : Part::two]);
  }
  return headed;
}

std::string where_all_lie(const std::vector<Point>& cells, Size size) {
  constexpr std::size_t least_cells = 3;
  if (cells.size() < least_cells || std::min(size.width, size.height) <= 4) return "";
  const auto is_on_edge = [](int line, int count) { return line == 0 || line == count - 1; };
  if (std::ranges::all_of(
          cells, [&](Point p) { return is_on_edge(p.x, size.width) && is_on_edge(p.y, size.height); }))
    return "All differences are in the corners.";
  for (const auto& [noun, line] : {std::pair("row", &Point::y), {"column", &Point::x}}) {
    const auto [low, high] = std::ranges::minmax(cells, {}, line);
    if (low.*line == high.*line) return fmt::format("All differences are in {} {}.", noun, low.*line);
    if (low.*line + 1 == high.*line)
      return fmt::format("All differences are in {}s {} and {}.", noun, low.*line, high.*line);
  }
  for (const int depth : {1, 2}) {
    const Box inner = {depth, depth, size.width - depth, size.height - depth};
    if (inner.size().area() * 2 > size.area() &&
        std::ranges::none_of(cells, [&](Point p) { return inner.contains(p); }))
      return depth == 1 ? "All differences are on the edges."
                        : "All differences are on the edges or next to them.";
  }
  return "";
}

}  // namespace

Comparison compare_output(const Puzzle& puzzle, const Question& question, std::optional<Part> part,
                          std::string_view their_text, const Job& job) {
  validate(puzzle, question);
  ByPart<Grids> grids =
      split(puzzle, question, read_printed_grids(their_text, puzzle, job.part(0, 0.1)), job.quiet());
  if (part && grids[*part].empty()) std::swap(grids[Part::one], grids[Part::two]);
  if (!part && !has_part2(puzzle) && grids[Part::one].empty()) part = Part::two;

  std::optional<Comparison> result;
  std::vector<Part> right_parts;
  for (const Part each : both_parts) {
    if (each != part.value_or(each) || grids[each].empty() || (result && !has_part2(puzzle))) continue;
    Comparison comparison = kind_of(puzzle) == Kind::beams
                                ? compare_beams(puzzle, question, each, grids[each].back(), job.part(0.1, 1))
                                : compare_lights(puzzle, question, each, grids[each], job.part(0.1, 1));
    comparison.part = each;
    if (comparison.correct) right_parts.push_back(each);
    if (!result || !comparison.correct) result = std::move(comparison);
    if (!result->correct) break;
  }
  result->right_parts = right_parts;
  if (result->findings.empty()) {
    BitGrid wrong = result->missing;
    wrong.stamp(result->extra, {});
    result->in_common = where_all_lie(cells_on(wrong), wrong.size());
  }
  return std::move(*result);
}

std::string verdict(const Comparison& comparison, bool hint) {
  if (comparison.correct)
    return comparison.right_parts.size() == 2 ? "Your output is right for both parts."
                                              : "Your output is right.";
  const std::string counts =
      hint ? ""
           : fmt::format(", with {} missing and {} extra", counted(comparison.missing.population(), "cell"),
                         with_commas(comparison.extra.population()));
  const std::string_view subject =
      comparison.right_parts.empty() ? "Your output" : "Part 1 is right. Your output for Part 2";
  return fmt::format("{} first differs at step {}{}. {}", subject, comparison.step, counts,
                     causes(comparison.findings, comparison.tried_all));
}

BitGrid without(BitGrid grid, const BitGrid& other) {
  for (int y = 0; y < grid.size().height; ++y) {
    const auto row = grid.writable_row(y);
    for (std::size_t word = 0; word < row.size(); ++word) row[word] &= ~other.row(y)[word];
  }
  return grid;
}

Comparison difference(const PrintedGrid& theirs, const BitGrid& right) {
  Comparison comparison = {.theirs = theirs.on,
                           .missing = without(without(right, theirs.on), theirs.hidden),
                           .extra = without(theirs.on, right)};
  comparison.theirs.stamp(without(right, comparison.missing), {});
  comparison.correct = comparison.theirs == right;
  return comparison;
}

void add_findings(Comparison& comparison, const FaultySolver& solver, const Question& question,
                  const Fit& draws_theirs, const Job& job) {
  const Part part = solver.part();
  const Lineup lineup = narrowed(everyone(solver.puzzle(), part), solver, draws_theirs, job);
  comparison.findings =
      findings_for(lineup, {solver.puzzle(), question_for(part, question), part}, Certainty::likely, job);
  comparison.tried_all = lineup.untried.empty();
  comparison.notes = lineup.notes();
}

std::string name_of(Point cell) { return fmt::format("row {}, column {}", cell.y, cell.x); }

}  // namespace gridlight::check
