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

struct Painted {
  Puzzle puzzle;
  Point shift;  ///< how far its cells have moved, if it has grown to the left or upwards
};

/// The puzzle with the brush drawn from `from` to `to`, both included. An open board grows to hold new
/// lights. Other cells off the grid are passed over, as is a brush for the other kind of puzzle.
Painted painted(Puzzle puzzle, const Brush& brush, Point from, Point to);

}  // namespace gridlight::workbench
