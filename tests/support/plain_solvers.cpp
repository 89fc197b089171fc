#include "support/plain_solvers.hpp"

#include <algorithm>
#include <map>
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

std::vector<Point> ways_out(char tile, Point way) {
  const auto [dx, dy] = way;
  if ((tile == '|' && dx != 0) || (tile == '-' && dy != 0)) return {{dy, dx}, {-dy, -dx}};
  return {tile == '\\' ? Point{dy, dx} : tile == '/' ? Point{-dy, -dx} : way};
}

/// Light that leaves a tile, and its way.
using Ray = std::pair<Point, Point>;

/// All rays that follow from these. Unless light `splits`, it ends on a flat side.
std::set<Ray> rays_after(const Grid& floor, std::vector<Ray> pending, bool splits = true) {
  std::set<Ray> rays;
  while (!pending.empty()) {
    const auto [from, way] = pending.back();
    pending.pop_back();
    const Point tile = from + way;
    if (!size_of(floor).contains(tile)) continue;
    const std::vector<Point> ways = ways_out(floor[tile.y][tile.x], way);
    for (const Point onwards : ways)
      if ((splits || ways.size() == 1) && rays.insert({tile, onwards}).second)
        pending.emplace_back(tile, onwards);
  }
  return rays;
}

Edges edges_lit_by(const Grid& floor, const std::vector<Ray>& starts, bool splits = true) {
  Edges edges;
  for (const auto& [tile, way] : starts) edges.insert(edge_at(tile, way));
  for (const auto& [tile, way] : rays_after(floor, starts, splits)) edges.insert(edge_at(tile, way));
  return edges;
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

    for (const Point onwards : ways_out(floor[beam.at.y][beam.at.x], beam.way))
      beams.push({beam.at + onwards, onwards, beam.step + 1});
  }
  return first_steps;
}

unsigned plain_score(const Grid& floor, beams::Entry entry) {
  return std::ranges::count_if(plain_first_steps(floor, entry), [](int step) { return step > 0; });
}

Edge edge_at(Point tile, Point way) { return std::minmax({tile, tile + way}); }

std::set<Point> tiles_of(const Edges& edges, Size floor) {
  std::set<Point> tiles;
  for (const auto& [first, second] : edges) tiles.insert({first, second});
  std::erase_if(tiles, [&](Point tile) { return !floor.contains(tile); });
  return tiles;
}

Edges plain_edges(const Grid& floor, beams::Entry entry) {
  const Beam first = first_beam(size_of(floor), entry);
  return edges_lit_by(floor, {{first.at - first.way, first.way}});
}

std::vector<PlainLoop> plain_loops(const Grid& floor) {
  Edges lit_by_any;
  for (const beams::Entry entry : beams::all_entries(size_of(floor)))
    lit_by_any.merge(plain_edges(floor, entry));

  // A splitter lies on a loop if its own light makes it shine again. Those of one loop light the same.
  std::map<Edges, Edges> own_by_lit;
  for (const Point tile : tiles_of(lit_by_any, size_of(floor))) {
    const char piece = floor[tile.y][tile.x];
    if (piece != '|' && piece != '-') continue;
    const Point way = piece == '|' ? Point{0, 1} : Point{1, 0};
    const std::vector<Ray> both_ways = {{tile, way}, {tile, Point{} - way}};
    const std::set<Ray> later = rays_after(floor, both_ways);
    if (later.contains(both_ways[0]) || later.contains(both_ways[1]))
      own_by_lit[edges_lit_by(floor, both_ways)].merge(edges_lit_by(floor, both_ways, false));
  }
  std::vector<PlainLoop> loops;
  loops.reserve(own_by_lit.size());
  for (const auto& [lit, own] : own_by_lit) loops.push_back({own, lit});
  std::ranges::sort(loops, std::greater(), [](const PlainLoop& loop) { return loop.own.size(); });
  return loops;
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

std::vector<int> plain_ages(const Grid& board, int step, int most) {
  const int width = size_of(board).width;
  std::vector<int> ages(size_of(board).area(), most);
  Grid before(board.size(), std::string(width, '.'));
  for (Grid now = board; step-- >= 0; before = now, now = plain_run(now, 1))
    for (int i = 0; i < std::ssize(ages); ++i)
      ages[i] = now[i / width][i % width] != before[i / width][i % width] ? 0 : std::min(ages[i] + 1, most);
  return ages;
}

std::size_t count_on(const Grid& board) { return std::ranges::count(to_text(board), '#'); }

}  // namespace gridlight::test
