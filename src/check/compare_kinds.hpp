// The two halves of compare_output(), and what they share.
#pragma once

#include "check/compare.hpp"
#include "check/printed_grids.hpp"
#include "check/search.hpp"

namespace gridlight::check {

Comparison compare_beams(const Puzzle& puzzle, const Question& question, Part part, const PrintedGrid& theirs,
                         const Job& job);
Comparison compare_lights(const Puzzle& puzzle, const Question& question, Part part,
                          const std::vector<PrintedGrid>& frames, const Job& job);

/// The boards and `correct`. Hidden cells are taken to be right.
Comparison difference(const PrintedGrid& theirs, const BitGrid& right);

void add_matches(Comparison& comparison, Matches matches);

/// "row 3, column 4".
std::string name_of(Point cell);

}  // namespace gridlight::check
