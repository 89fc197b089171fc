#include "workbench/brush.hpp"

#include <algorithm>
#include <cmath>

namespace gridlight::workbench {

Puzzle painted(Puzzle puzzle, const Brush& brush, Point from, Point to) {
  const Point way = to - from;
  const int steps = std::max(std::abs(way.x), std::abs(way.y));
  for (int i = 0; i <= steps; ++i) {
    const auto share = [&](int length) {
      return static_cast<int>(std::lround(1.0 * length * i / std::max(steps, 1)));
    };
    const Point cell = from + Point{share(way.x), share(way.y)};
    if (!size_of(puzzle).contains(cell)) continue;
    std::visit(Overloaded{[&](beams::Floor& floor, beams::Tile tile) { floor.set(cell, tile); },
                          [&](beams::Floor& floor, TurnPiece) { floor.set(cell, turned(floor.at(cell))); },
                          [&](lights::Setup& setup, SetLight light) { setup.board.set(cell, light.on); },
                          [&](lights::Setup& setup, SetStuck light) { setup.set_stuck(cell, light.stuck); },
                          [](auto& /*puzzle*/, auto /*brush*/) {}},
               puzzle, brush);
  }
  return puzzle;
}

Point make_room(lights::Setup& setup, Point cell) {
  const Box old = Box::at({}, setup.board.size());
  const Box grown = old.joined_with(Box::at(cell, {1, 1}));
  if (setup.has_corners() || grown == old) return {};
  const Point shift = Point{} - grown.corner();
  BitGrid board(grown.size());
  board.stamp(setup.board, shift);
  setup = continued(std::move(setup), {board, grown.left, grown.top});
  return shift;
}

}  // namespace gridlight::workbench
