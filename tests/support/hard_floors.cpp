#include "support/hard_floors.hpp"

#include <array>

namespace gridlight::test {
namespace {

Grid blank(Size size) { return Grid(size.height, std::string(size.width, '.')); }

Grid repeat(const Grid& motif, Size size) {
  Grid grid = blank(size);
  for (int y = 0; y < size.height; ++y)
    for (int x = 0; x < size.width; ++x) grid[y][x] = motif[y % motif.size()][x % motif[0].size()];
  return grid;
}

/// Each row feeds the next and never the one before.
Grid chain(Size size, Random& /*random*/) {
  Grid grid = blank(size);
  for (int y = 0; y + 1 < size.height && size.width >= 4; ++y) {
    const int inset = y / 2 % 2;
    const int x = y % 2 == 0 ? size.width - 1 - inset : inset;
    grid[y][x] = y % 2 == 0 ? '\\' : '/';
    grid[y + 1][x] = '-';
  }
  return grid;
}

/// Rings inside rings, each with a splitter in every side that light from outside can hit.
Grid rings(Size size, Random& random) {
  Grid grid = blank(size);
  for (int i = 0; 2 * i + 3 < std::min(size.width, size.height); i += 2) {
    const int right = size.width - 1 - i;
    const int bottom = size.height - 1 - i;
    grid[i][i] = grid[bottom][right] = '/';
    grid[i][right] = grid[bottom][i] = '\\';
    for (const int y : {i, bottom}) grid[y][between(random, i + 1, right - 1)] = '-';
    for (const int x : {i, right}) grid[between(random, i + 1, bottom - 1)][x] = '|';
  }
  return grid;
}

/// Large ordinary regions behind walls with a few gaps, so that several giant loops feed each other.
Grid rooms(Size size, Random& random) {
  Grid grid = scatter(size, "/\\|-", 0.3, random);
  const int pitch = std::max(size.height / 12, 4);
  for (int y = pitch; y < size.height; y += pitch) {
    grid[y].assign(size.width, '-');
    grid[y][between(random, 0, size.width - 1)] = '\\';
  }
  return grid;
}

/// Mirrors that nearly all lean one way carry light along the diagonals, across many small components.
Grid drift(Size size, Random& random) { return scatter(size, std::string(60, '\\') + "/|-", 0.9, random); }

/// A small random motif over and over: lattices in which few components are alike.
Grid lattice(Size size, Random& random) {
  return repeat(scatter({between(random, 2, 6), between(random, 2, 6)}, "/\\|-", 0.6, random), size);
}

constexpr std::array<FloorFamily, 10> families = {{
    {"ordinary", [](Size size, Random& random) { return scatter(size, "/\\|-", 0.1, random); }},
    {"mirrors", [](Size size, Random& random) { return scatter(size, "/\\", 0.5, random); }},
    {"dense", [](Size size, Random& random) { return scatter(size, "/\\|-", 1, random); }},
    {"critical",
     [](Size size, Random& random) { return scatter(size, R"(|-/\/\/\/\/\/\/\/\)", 0.5, random); }},
    {"chain", chain},
    {"rings", rings},
    {"rooms", rooms},
    {"drift", drift},
    {"lattice", lattice},
    // The slowest of over a thousand random lattices.
    {"worst_lattice",
     [](Size size, Random& /*random*/) {
       return repeat({"/-", "-\\", "-/"}, size);
     }},
}};

}  // namespace

std::span<const FloorFamily> floor_families() { return families; }

}  // namespace gridlight::test
