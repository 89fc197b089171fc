#include "workbench/brush.hpp"

#include <algorithm>
#include <cmath>

namespace gridlight::workbench {
namespace {

bool adds_light(const Brush& brush) {
  return std::visit(
      Overloaded{[](SetLight light) { return light.on; }, [](SetStuck light) { return light.stuck; },
                 [](auto /*for_floors*/) { return false; }},
      brush);
}

/// Grows an open board to hold `cells`, and says how far its lights moved.
Point make_room(lights::Setup& setup, const Box& cells) {
  const Box old = Box::at({}, setup.board.size());
  const Box grown = old.joined_with(cells);
  if (grown == old) return {};
  const Point shift = Point{} - grown.corner();
  BitGrid board(grown.size());
  board.stamp(setup.board, shift);
  setup = continued(std::move(setup), {board, grown.left, grown.top});
  return shift;
}

}  // namespace

Painted painted(Puzzle puzzle, const Brush& brush, Point from, Point to) {
  Point shift;
  if (auto* setup = std::get_if<lights::Setup>(&puzzle);
      setup != nullptr && !setup->has_corners() && adds_light(brush))
    shift = make_room(*setup, Box::at(from, {1, 1}).joined_with(Box::at(to, {1, 1})));

  const Point way = to - from;
  const int moves = std::max(std::abs(way.x), std::abs(way.y));
  for (int i = 0; i <= moves; ++i) {
    const auto share = [&](int length) {
      return static_cast<int>(std::lround(1.0 * length * i / std::max(moves, 1)));
    };
    const Point cell = from + shift + Point{share(way.x), share(way.y)};
    if (!size_of(puzzle).contains(cell)) continue;
    std::visit(Overloaded{[&](beams::Floor& floor, beams::Tile tile) { floor.set(cell, tile); },
                          [&](beams::Floor& floor, TurnPiece) { floor.set(cell, turned(floor.at(cell))); },
                          [&](lights::Setup& setup, SetLight light) { setup.board.set(cell, light.on); },
                          [&](lights::Setup& setup, SetStuck light) { setup.set_stuck(cell, light.stuck); },
                          [](auto& /*puzzle*/, auto /*brush*/) {}},
               puzzle, brush);
  }
  return {std::move(puzzle), shift};
}

}  // namespace gridlight::workbench
