#pragma once

#include <cstdint>

#include "base/job.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight {

/// The share of cells that are not dots in the puzzle's own inputs.
double default_density(Kind kind);

/// The size of the puzzle's own inputs.
Size default_size(Kind kind);

/// A random grid; the same on every system for the same arguments. A floor is one whose Part 1 lights up.
Puzzle generate(Kind kind, Size size, std::uint64_t seed, double density, const Job& job = {});

}  // namespace gridlight
