// Both puzzles as people solve them, with the bugs that the habits name. Nothing here is shared with `check`.
#pragma once

#include <algorithm>
#include <array>
#include <deque>
#include <set>
#include <string>
#include <vector>

namespace solver {

using Habits = std::set<std::string>;
using Rows = std::vector<std::string>;

struct Beam {
  int x, y, dx, dy;

  auto operator<=>(const Beam&) const = default;
};

inline std::vector<Beam> after_tile(char tile, Beam beam, const Habits& habits) {
  const auto heading = [&](int dx, int dy) { return Beam{beam.x + dx, beam.y + dy, dx, dy}; };
  if (tile == '/' && beam.dy < 0 && habits.contains("one-turn-wrong")) return {heading(-1, 0)};
  if (beam.dx > 0 && habits.contains("one-heading-wrong") && (tile == '/' || tile == '\\'))
    return {heading(0, tile == '/' ? 1 : -1)};
  if (tile == '/') return {heading(-beam.dy, -beam.dx)};
  if (tile == '\\') return {heading(beam.dy, beam.dx)};
  if ((tile == '|' && beam.dx != 0) || (tile == '-' && beam.dy != 0))
    return {heading(beam.dy, beam.dx), heading(-beam.dy, -beam.dx)};
  return {heading(beam.dx, beam.dy)};
}

inline std::size_t energized(const Rows& rows, Beam start, const Habits& habits) {
  const auto height = static_cast<int>(rows.size());
  const int width = habits.contains("square") ? height : static_cast<int>(rows.front().size());
  const int least = habits.contains("zero-is-outside") ? 1 : 0;
  const bool remembers = !habits.contains("no-memory");
  const bool uses_mirrors_once = habits.contains("mirror-once");
  const bool stops_at_second_piece = habits.contains("stops-at-two-in-a-row");
  std::set<Beam> seen;
  std::set<std::pair<int, int>> lit;
  for (std::deque<Beam> beams = {start}; !beams.empty(); beams.pop_front()) {
    const Beam beam = beams.front();
    const bool is_first = seen.empty();
    const bool is_inside = beam.x >= least && beam.x < width && beam.y >= least && beam.y < height;
    if (!(is_first || is_inside) || (!seen.insert(beam).second && remembers)) continue;
    const auto tile_at = [&](int x, int y) {
      return x >= 0 && y >= 0 && y < height && x < std::ssize(rows[y]) ? rows[y][x] : '.';
    };
    char tile = tile_at(beam.x, beam.y);
    const bool is_new = lit.emplace(beam.x, beam.y).second;
    if (uses_mirrors_once && !is_new && (tile == '/' || tile == '\\')) continue;
    if (stops_at_second_piece && tile != '.' && tile_at(beam.x - beam.dx, beam.y - beam.dy) != '.') continue;
    if (is_first && habits.contains("first-tile")) tile = '.';
    if (is_first && start == Beam{0, 0, 1, 0} && habits.contains("starts-down")) tile = '\\';
    for (const Beam next : after_tile(tile, beam, habits))
      if (remembers || beams.size() < 1000) beams.push_back(next);
  }
  return lit.size();
}

inline std::size_t most_energized(const Rows& rows, const Habits& habits) {
  const auto height = static_cast<int>(rows.size());
  const int width = habits.contains("square") ? height : static_cast<int>(rows.front().size());
  const int stride = habits.contains("every-fourth") ? 4 : 1;
  std::size_t most = 0;
  const auto enter = [&](Beam start) { most = std::max(most, energized(rows, start, habits)); };
  for (int x = 0; x < width; x += stride) {
    enter({x, 0, 0, 1});
    enter(habits.contains("bottom-heads-left") ? Beam{x, height - 1, -1, 0} : Beam{x, height - 1, 0, -1});
  }
  for (int y = 0; y < height; y += stride) {
    enter({0, y, 1, 0});
    enter({width - 1, y, -1, 0});
  }
  return most;
}

inline std::size_t lights_on(Rows rows, bool has_stuck_corners, const Habits& habits) {
  const bool is_built_in = habits.contains("size-built-in");
  const int height = is_built_in ? 30 : static_cast<int>(rows.size());
  const int width = is_built_in ? 30 : static_cast<int>(rows.front().size());
  const int least = habits.contains("zero-is-outside") ? 1 : 0;
  std::array<std::pair<int, int>, 8> offsets = {
      {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
  if (habits.contains("neighbour-twice")) offsets[0] = offsets[2];
  const int fewest_to_stay = habits.contains("stays-with-one") ? 1 : 2;
  const auto light_corners = [&] {
    for (const int y : {0, height - 1})
      for (const int x : {0, width - 1})
        if (has_stuck_corners) rows.at(y).at(x) = '#';
  };
  if (!habits.contains("corners-late")) light_corners();
  for (int step = 0; step < (habits.contains("four-steps") ? 4 : 100); ++step) {
    const Rows before = rows;
    const auto is_on = [&](int x, int y) {
      return x >= least && y >= least && x < width && y < height && before.at(y).at(x) == '#';
    };
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        const auto around =
            std::ranges::count_if(offsets, [&](auto by) { return is_on(x + by.first, y + by.second); });
        rows.at(y).at(x) =
            around == 3 || (around >= fewest_to_stay && around < 3 && before[y][x] == '#') ? '#' : '.';
      }
    }
    light_corners();
  }
  std::size_t count = 0;
  for (const std::string& row : rows) count += std::ranges::count(row, '#');
  return count;
}

}  // namespace solver
