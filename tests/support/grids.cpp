#include "support/grids.hpp"

#include "base/text.hpp"

namespace gridlight::test {

int between(Random& random, int least, int most) {
  return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
}

Grid scatter(Size size, std::string_view symbols, double share, Random& random) {
  Grid grid(size.height, std::string(size.width, '.'));
  for (std::string& row : grid)
    for (char& cell : row)
      if (between(random, 0, 999) < share * 1000) cell = symbols[random() % symbols.size()];
  return grid;
}

Grid to_grid(std::string_view text) {
  Grid grid;
  while (!text.empty()) grid.emplace_back(take_line(text));
  return grid;
}

Grid to_grid(const BitGrid& board) {
  Grid grid(board.size().height);
  for (int y = 0; y < board.size().height; ++y)
    for (int x = 0; x < board.size().width; ++x) grid[y] += board.at({x, y}) ? '#' : '.';
  return grid;
}

std::string to_text(const Grid& grid) {
  std::string text;
  for (const std::string& row : grid) text += row + '\n';
  return text;
}

beams::Floor to_floor(const Grid& grid) {
  return beams::Floor::from_rows(to_text(grid), size_of(grid), grid[0].size() + 1).value();
}

BitGrid to_board(const Grid& grid) {
  return BitGrid::from_rows(to_text(grid), size_of(grid), grid[0].size() + 1).value();
}

Size size_of(const Grid& grid) { return {static_cast<int>(grid[0].size()), static_cast<int>(grid.size())}; }

}  // namespace gridlight::test
