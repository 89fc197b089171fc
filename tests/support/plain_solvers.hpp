// The plainest solvers of both puzzles. They share no logic with the engines, which they are here to check.
#pragma once

#include <set>
#include <vector>

#include "support/grids.hpp"

namespace gridlight::test {

/// For each tile in reading order, the step at which light first reaches it; 0 if never.
std::vector<int> plain_first_steps(const Grid& floor, beams::Entry entry);

unsigned plain_score(const Grid& floor, beams::Entry entry);

/// Two neighbouring tiles, the lesser first. One may lie outside the floor.
using Edge = std::pair<Point, Point>;
using Edges = std::set<Edge>;

Edge edge_at(Point tile, Point way);
std::set<Point> tiles_of(const Edges& edges, Size floor);

/// All that light crosses.
Edges plain_edges(const Grid& floor, beams::Entry entry);

struct PlainLoop {
  Edges own;
  Edges lit;

  bool operator==(const PlainLoop&) const = default;
};

/// Those that some entry lights, the longest first.
std::vector<PlainLoop> plain_loops(const Grid& floor);

struct PlainLife {
  lights::Rule rule = {};
  bool wrap = false;
  std::vector<Point> stuck = {};
};

Grid plain_run(Grid board, int steps, const PlainLife& life = {});

/// For each light in reading order, the steps since it last changed, up to `most`. Before step 0 all are off.
std::vector<int> plain_ages(const Grid& board, int step, int most);

std::size_t count_on(const Grid& board);

}  // namespace gridlight::test
