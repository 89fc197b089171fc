#pragma once

#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace gridlight::test {

/// A grid as its rows.
using Grid = std::vector<std::string>;
using Random = std::mt19937;

constexpr std::string_view example_floor = R"(.|...\....
|.-.\.....
.....|-...
........|.
..........
.........\
..../.\\..
.-.-/..|..
.|....-|.\
..//.|....
)";

constexpr std::string_view example_board = ".#.#.#\n...##.\n#....#\n..#...\n#.#..#\n####..\n";

/// From `least` to `most`, both included.
int between(Random& random, int least, int most);

/// `share` of the cells are drawn evenly from `symbols`, and the rest are dots.
Grid scatter(Size size, std::string_view symbols, double share, Random& random);

Grid to_grid(std::string_view text);
Grid to_grid(const BitGrid& board);
std::string to_text(const Grid& grid);
beams::Floor to_floor(const Grid& grid);
BitGrid to_board(const Grid& grid);
Size size_of(const Grid& grid);

}  // namespace gridlight::test
