#include "check/grids/cells.hpp"

#include <numeric>

namespace gridlight::check {

std::vector<Point> cells_on(const BitGrid& grid, std::size_t most) {
  std::vector<Point> cells;
  for (int y = 0; y < grid.size().height; ++y)
    for (int x = 0; cells.size() < most && (x = grid.find_in_row({x, y}, true)) < grid.size().width; ++x)
      cells.push_back({x, y});
  return cells;
}

std::vector<Point> filled_cells(const Puzzle& puzzle) {
  const auto* floor = std::get_if<beams::Floor>(&puzzle);
  if (floor == nullptr) return cells_on(std::get<lights::Setup>(puzzle).board);
  return cells_on(
      BitGrid::where(floor->size(), {}, [&](Point tile) { return floor->at(tile) != beams::Tile::empty; }));
}

Puzzle emptied(Puzzle puzzle, std::span<const Point> cells) {
  for (const Point cell : cells)
    std::visit(Overloaded{[&](beams::Floor& floor) { floor.set(cell, beams::Tile::empty); },
                          [&](lights::Setup& setup) { setup.board.set(cell, false); }},
               puzzle);
  return puzzle;
}

Puzzle rearranged(const Puzzle& puzzle, const std::vector<int>& columns, const std::vector<int>& rows) {
  const Size size = {static_cast<int>(columns.size()), static_cast<int>(rows.size())};
  const auto source_of = [&](Point cell) { return Point{columns[cell.x], rows[cell.y]}; };
  const auto has_source = [&](Point cell) { return size_of(puzzle).contains(source_of(cell)); };
  if (const auto* floor = std::get_if<beams::Floor>(&puzzle)) {
    beams::Floor result(size);
    for (int y = 0; y < size.height; ++y)
      for (int x = 0; x < size.width; ++x)
        if (has_source({x, y})) result.set({x, y}, floor->at(source_of({x, y})));
    return result;
  }
  const auto& setup = std::get<lights::Setup>(puzzle);
  return lights::Setup{
      BitGrid::where(size, {},
                     [&](Point cell) { return has_source(cell) && setup.board.at(source_of(cell)); }),
      setup.rule, setup.edges};
}

Puzzle spread(const Puzzle& puzzle, Size size, Point cut) {
  const auto lines = [](int count, int wanted, int before) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    numbers.insert(numbers.begin() + before, std::max(wanted - count, 0), -1);
    return numbers;
  };
  const Size small = size_of(puzzle);
  return rearranged(puzzle, lines(small.width, size.width, cut.x), lines(small.height, size.height, cut.y));
}

}  // namespace gridlight::check
