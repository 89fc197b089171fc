// The grids on which a program, or a faulty rule, is tried. They are the same on every system.
#pragma once

#include <vector>

#include "check/grids/scope.hpp"

namespace gridlight::check {

/// A few grids that most faulty programs get right, each with answers of its own. They show which of the
/// numbers that a program prints are its answers.
std::vector<Puzzle> probes(const Scope& scope);

/// Grids that are built to catch mistakes. The early ones have at most 12 pieces or lights, the later ones
/// are larger, and the last few are random ones of the input's size. Past those come tiny ones without end.
Puzzle test_grid(const Scope& scope, int index);

constexpr int tiny_test_grids = 130;
constexpr int small_test_grids = tiny_test_grids + 24;
constexpr int all_test_grids = small_test_grids + 2;

}  // namespace gridlight::check
