#pragma once

#include <variant>

#include "puzzle/puzzle.hpp"

namespace gridlight::workbench {

struct TurnPiece {};

struct SetLight {
  bool on;
};

struct SetStuck {
  bool stuck;
};

/// What a stroke does to each cell that it crosses. A tile is placed as it is.
using Brush = std::variant<beams::Tile, TurnPiece, SetLight, SetStuck>;

/// The puzzle with the brush drawn from `from` to `to`, both included. Cells off the grid are passed over, as
/// is a brush for the other kind of puzzle.
Puzzle painted(Puzzle puzzle, const Brush& brush, Point from, Point to);

/// An open board has no edge to paint up to. This grows it to hold `cell`, and says how far its lights moved.
Point make_room(lights::Setup& setup, Point cell);

}  // namespace gridlight::workbench
