#include "check/compare.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "check/compare_kinds.hpp"

namespace gridlight::check {

Comparison compare_output(const Puzzle& puzzle, const Question& question, Part part,
                          std::string_view their_text, const Job& job) {
  validate(puzzle, question);
  const std::vector<PrintedGrid> grids = read_printed_grids(their_text, puzzle, job.part(0, 0.1));
  if (kind_of(puzzle) == Kind::lights) return compare_lights(puzzle, question, part, grids, job.part(0.1, 1));
  Comparison comparison = compare_beams(puzzle, question, part, grids.back(), job.part(0.1, 1));
  if (grids.size() > 1)
    comparison.notes.push_back(fmt::format("of the {} grids, the last was compared", grids.size()));
  return comparison;
}

std::string verdict(const Comparison& comparison, bool hint) {
  if (comparison.correct) return "Your output is right.";
  const std::string counts =
      hint ? ""
           : fmt::format(", with {} missing and {} extra", counted(comparison.missing.population(), "cell"),
                         with_commas(comparison.extra.population()));
  return fmt::format("Your output first differs at step {}{}. {}", comparison.step, counts,
                     likely_causes(comparison.findings, comparison.tried_all));
}

BitGrid without(BitGrid board, const BitGrid& other) {
  for (int y = 0; y < board.size().height; ++y) {
    const auto row = board.writable_row(y);
    for (std::size_t word = 0; word < row.size(); ++word) row[word] &= ~other.row(y)[word];
  }
  return board;
}

std::vector<Point> cells_on(const BitGrid& board, std::size_t most) {
  std::vector<Point> cells;
  for (int y = 0; y < board.size().height; ++y)
    for (int x = 0; cells.size() < most && (x = board.find_in_row({x, y}, true)) < board.size().width; ++x)
      cells.push_back({x, y});
  return cells;
}

Comparison difference(const PrintedGrid& theirs, const BitGrid& right) {
  Comparison comparison = {.theirs = theirs.on,
                           .missing = without(without(right, theirs.on), theirs.hidden),
                           .extra = without(theirs.on, right)};
  comparison.theirs.stamp(without(right, comparison.missing), {});
  comparison.correct = comparison.theirs == right;
  return comparison;
}

void add_matches(Comparison& comparison, Matches matches) {
  comparison.findings = std::move(matches.findings);
  comparison.tried_all = matches.notes.empty();
  comparison.notes.insert(comparison.notes.end(), matches.notes.begin(), matches.notes.end());
}

std::string name_of(Point cell) { return fmt::format("row {}, column {}", cell.y, cell.x); }

}  // namespace gridlight::check
