// Ways to rearrange a grid of either puzzle.
#pragma once

#include <span>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace gridlight::check {

/// Those that are on, in reading order.
std::vector<Point> cells_on(const BitGrid& grid, std::size_t most = SIZE_MAX);

/// The pieces of a floor, or the lights that are on.
std::vector<Point> filled_cells(const Puzzle& puzzle);

Puzzle emptied(Puzzle puzzle, std::span<const Point> cells);

/// The grid made of these columns and rows of `puzzle`, where -1 stands for an empty one.
Puzzle rearranged(const Puzzle& puzzle, const std::vector<int>& columns, const std::vector<int>& rows);

/// Grown to `size` by empty columns and rows, which go in before those of `cut`.
Puzzle spread(const Puzzle& puzzle, Size size, Point cut);

}  // namespace gridlight::check
