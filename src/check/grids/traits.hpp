// What failing grids have in common, when no known mistake says why they fail.
#pragma once

#include <string>
#include <vector>

#include "check/grids/scope.hpp"

namespace gridlight::check {

/// What holds for all of `failing` and sets them apart from most of `passing`, the most telling first. Each
/// follows "only when", as in "a mirror is hit twice".
std::vector<std::string> common_traits(const Scope& scope, const std::vector<Puzzle>& failing,
                                       const std::vector<Puzzle>& passing, const Job& job);

}  // namespace gridlight::check
