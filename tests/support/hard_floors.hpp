// Families of floors, most of them made to be slow for some method. Tests and benchmarks share them.
#pragma once

#include <span>
#include <string_view>

#include "support/grids.hpp"

namespace gridlight::test {

struct FloorFamily {
  std::string_view name;
  Grid (*make)(Size size, Random& random);
};

std::span<const FloorFamily> floor_families();

}  // namespace gridlight::test
