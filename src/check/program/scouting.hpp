// The first runs of a program, which show where its answers stand, which sizes it takes, and whether it
// hangs.
#pragma once

#include "check/program/answers.hpp"
#include "check/program/runner.hpp"

namespace gridlight::check {

struct Habits {
  ByPart<std::optional<Slot>> slots;
  ByPart<bool> is_proven;     ///< its answers for other grids were found too
  ByPart<bool> follows_grid;  ///< it gives other grids other answers, right or not
  ByPart<bool> is_size_built_in;
  std::optional<Number> unexplained = {};
  bool hangs_on_small_grid = false;
  bool ends_on_small_grid = false;
};

/// Afterwards the run on the input has ended, or has printed enough to be judged.
Habits scout(Runner& runner, const Program& program, const Input& input, const Job& job);

}  // namespace gridlight::check
