#include "support/plain_solvers.hpp"

#include <algorithm>
#include <queue>

namespace gridlight::test {
namespace {

struct Beam {
  Point at;
  Point way;
  int step;
};

Beam first_beam(Size size, beams::Entry entry) {
  if (entry.side == beams::Side::top) return {{entry.index, 0}, {0, 1}, 1};
  if (entry.side == beams::Side::bottom) return {{entry.index, size.height - 1}, {0, -1}, 1};
  if (entry.side == beams::Side::left) return {{0, entry.index}, {1, 0}, 1};
  return {{size.width - 1, entry.index}, {-1, 0}, 1};
}

int count_neighbours(const Grid& board, Point light, bool wrap) {
  const Size size = size_of(board);
  int count = 0;
  for (int j = -1; j <= 1; ++j) {
    for (int i = -1; i <= 1; ++i) {
      Point p = light + Point{i, j};
      if (wrap) p = {(p.x + size.width) % size.width, (p.y + size.height) % size.height};
      if ((i != 0 || j != 0) && size.contains(p) && board[p.y][p.x] == '#') ++count;
    }
  }
  return count;
}

}  // namespace

std::vector<int> plain_first_steps(const Grid& floor, beams::Entry entry) {
  const Size size = size_of(floor);
  std::vector<int> first_steps(size.area());
  std::vector<int> ways_seen(size.area());
  std::queue<Beam> beams;
  for (beams.push(first_beam(size, entry)); !beams.empty(); beams.pop()) {
    const Beam beam = beams.front();
    if (!size.contains(beam.at)) continue;
    const auto [dx, dy] = beam.way;
    const int index = beam.at.y * size.width + beam.at.x;
    const int way = 1 << (4 + dx + 3 * dy);
    if ((ways_seen[index] & way) != 0) continue;
    ways_seen[index] |= way;
    if (first_steps[index] == 0) first_steps[index] = beam.step;

    const char tile = floor[beam.at.y][beam.at.x];
    const bool splits = (tile == '|' && dx != 0) || (tile == '-' && dy != 0);
    const auto go = [&](Point onwards) { beams.push({beam.at + onwards, onwards, beam.step + 1}); };
    if (tile == '\\' || splits) go({dy, dx});
    if (tile == '/' || splits) go({-dy, -dx});
    if (tile != '\\' && tile != '/' && !splits) go({dx, dy});
  }
  return first_steps;
}

unsigned plain_score(const Grid& floor, beams::Entry entry) {
  return std::ranges::count_if(plain_first_steps(floor, entry), [](int step) { return step > 0; });
}

Grid plain_run(Grid board, int steps, const PlainLife& life) {
  const Size size = size_of(board);
  for (int step = 0;; ++step) {
    for (const Point light : life.stuck) board[light.y][light.x] = '#';
    if (step == steps) return board;
    Grid next = board;
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        const unsigned counts = board[y][x] == '#' ? life.rule.survives : life.rule.born;
        next[y][x] = (counts >> count_neighbours(board, {x, y}, life.wrap)) % 2 == 1 ? '#' : '.';
      }
    }
    board = next;
  }
}

std::size_t count_on(const Grid& board) { return std::ranges::count(to_text(board), '#'); }

}  // namespace gridlight::test
