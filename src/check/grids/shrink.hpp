#pragma once

#include <functional>

#include "check/grids/scope.hpp"

namespace gridlight::check {

enum class Shrinking { keep, reject, stop };

/// Takes rows, columns, pieces and lights away from `grid` for as long as `judge` keeps the result. This is
/// Zeller and Hildebrandt's delta debugging: large bites first, then ever smaller ones.
Puzzle shrink(Puzzle grid, const Scope& scope, const std::function<Shrinking(const Puzzle&)>& judge);

/// Orders grids by how much there is to look at in them.
std::pair<std::size_t, std::int64_t> bulk_of(const Puzzle& grid);

}  // namespace gridlight::check
