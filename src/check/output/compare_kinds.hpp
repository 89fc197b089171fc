// The two halves of compare_output(), and what they share.
#pragma once

#include "check/mistakes/search.hpp"
#include "check/output/compare.hpp"
#include "check/output/printed_grids.hpp"

namespace gridlight::check {

/// Without headings: the map of Part 1, and that of Part 2 if there seems to be one.
ByPart<std::vector<PrintedGrid>> maps_by_part(const beams::Floor& floor, const Question& question,
                                              std::vector<PrintedGrid> maps, const Job& job);
/// The same for boards, each of which gets its step. Part 2 starts where the steps start again.
ByPart<std::vector<PrintedGrid>> boards_by_part(const lights::Setup& setup, const Question& question,
                                                std::vector<PrintedGrid> boards, const Job& job);

Comparison compare_beams(const Puzzle& puzzle, const Question& question, Part part, const PrintedGrid& theirs,
                         const Job& job);
/// Each of the boards has its step.
Comparison compare_lights(const Puzzle& puzzle, const Question& question, Part part,
                          const std::vector<PrintedGrid>& boards, const Job& job);

/// The cells that are on in `grid` and not in `other`.
BitGrid without(BitGrid grid, const BitGrid& other);

/// The boards and `correct`. Hidden cells are taken to be right.
Comparison difference(const PrintedGrid& theirs, const BitGrid& right);

/// Adds the mistakes that draw their grids.
void add_findings(Comparison& comparison, const FaultySolver& solver, const Question& question,
                  const Fit& draws_theirs, const Job& job);

/// "row 3, column 4".
std::string name_of(Point cell);

}  // namespace gridlight::check
