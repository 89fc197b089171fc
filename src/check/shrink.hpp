// Makes a failing input small: first corners of growing size, then delta debugging, which takes away runs of
// rows, of columns and of pieces or lights, halving the runs until no single one can go.
#pragma once

#include <functional>
#include <optional>

#include "puzzle/puzzle.hpp"

namespace gridlight::check {

/// The sizes that a program can take.
enum class Shapes { any, square, original };

/// Whether a puzzle still fails; nothing to end the search.
using Fails = std::function<std::optional<bool>(const Puzzle&)>;

/// Asks about ever smaller puzzles, and returns the last that failed. `failing` itself is not asked about.
Puzzle shrink(Puzzle failing, Shapes shapes, const Fails& fails);

}  // namespace gridlight::check
