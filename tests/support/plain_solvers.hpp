// The plainest solvers of both puzzles. They share no logic with the engines, which they are here to check.
#pragma once

#include <vector>

#include "support/grids.hpp"

namespace gridlight::test {

/// For each tile in reading order, the step at which light first reaches it; 0 if never.
std::vector<int> plain_first_steps(const Grid& floor, beams::Entry entry);

unsigned plain_score(const Grid& floor, beams::Entry entry);

struct PlainLife {
  lights::Rule rule = {};
  bool wrap = false;
  std::vector<Point> stuck = {};
};

Grid plain_run(Grid board, int steps, const PlainLife& life = {});

std::size_t count_on(const Grid& board);

}  // namespace gridlight::test
