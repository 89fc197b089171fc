#include "check/grids/test_grids.hpp"

#include <algorithm>
#include <numeric>
#include <random>

#include "beams/arrivals.hpp"
#include "formats/read.hpp"
#include "puzzle/generate.hpp"
#include "puzzle/solve.hpp"

namespace gridlight::check {
namespace {

using beams::Entry;
using beams::Floor;
using beams::Tile;

/// The standard fixes what the engine gives, but not what its distributions make of that.
class Dice {
 public:
  explicit Dice(int seed) : engine_(seed) {}
  int below(std::size_t count) { return static_cast<int>(engine_() % count); }
  auto one_of(const auto& choices) { return choices[below(std::size(choices))]; }

 private:
  std::mt19937 engine_;
};

// Floors

std::uint32_t score_of(const Floor& floor, Entry entry) {
  return beams::score_entries(floor, entry, beams::Wanted::nothing_more).of(entry);
}

/// The rows or columns that get pieces. On a large floor only a few do, so that beams meet.
std::vector<int> lanes(int count, int wanted, int of_entry, Dice& dice) {
  std::vector<int> chosen = {0, count - 1, of_entry};
  if (count <= wanted) {
    chosen.resize(count);
    std::iota(chosen.begin(), chosen.end(), 0);
  }
  while (std::ssize(chosen) < std::min(count, wanted)) chosen.push_back(dice.below(count));
  return chosen;
}

/// Each piece goes where light from `entry` already is, so that every one matters. The best of a few tries is
/// kept, which leads to crossings and loops.
Floor grown_floor(const Scope& scope, int side, Entry entry, int pieces, Dice& dice) {
  constexpr int tries = 4;
  auto floor = std::get<Floor>(scope.blank(scope.size_for(side)));
  const Point start = first_tile(entry, floor.size());
  const std::vector<int> columns = lanes(floor.size().width, side + 1, start.x, dice);
  const std::vector<int> rows = lanes(floor.size().height, side + 1, start.y, dice);
  for (int piece = 0; piece < pieces; ++piece) {
    const beams::Arrivals light(floor, entry);
    std::vector<Point> free;
    for (const int y : rows)
      for (const int x : columns)
        if (light.first_step({x, y}) != 0 && floor.at({x, y}) == Tile::empty &&
            !(scope.keeps_first_tile && Point{x, y} == Point{}))
          free.push_back({x, y});
    if (free.empty()) break;
    std::vector<Floor> options(tries, floor);
    for (Floor& option : options) {
      const Point tile = dice.one_of(free);
      option.set(tile, Tile{dice.one_of(beams::piece_symbols)});
    }
    floor = std::ranges::max(options, {}, [&](const Floor& option) { return score_of(option, entry); });
  }
  return floor;
}

/// A splitter across the far end of its way makes one entry the only best. `which` picks it from the first
/// two and the last two of each side.
Floor floor_with_best_entry(const Scope& scope, int which) {
  auto floor = std::get<Floor>(scope.blank(scope.size_for(5)));
  const beams::Side side = beams::all_sides[which % 4];
  const int count = entries_on(side, floor.size());
  const Entry entry = {side, std::clamp(std::array{1, count - 1, 0, count - 2}[which / 4], 0, count - 1)};
  const beams::Heading heading = heading_of(entry);
  Point end = first_tile(entry, floor.size());
  while (floor.size().contains(end + unit_vector(heading))) end = end + unit_vector(heading);
  if (floor.at(end) == Tile::empty && !(scope.keeps_first_tile && end == Point{}))
    floor.set(end, is_vertical(heading) ? Tile::dash : Tile::bar);
  return floor;
}

/// Light splits, and comes back into an end of the same splitter. A program that notes only splits never
/// ends.
Floor floor_with_loop(const Scope& scope, int which) {
  constexpr std::array<std::string_view, 2> floors = {"\\/\\\n\\|.\n.\\/\n", "\\...\n\\.\\.\n./-\\\n.\\./\n"};
  const Puzzle loop = formats::read_puzzle(floors[which]).puzzle;
  auto floor = std::get<Floor>(resized(loop, scope.size_for(size_of(loop).width)));
  if (scope.keeps_first_tile) floor.set({}, std::get<Floor>(scope.input).at({}));
  return floor;
}

Floor test_floor(const Scope& scope, int index) {
  constexpr int first_tiles = 5;
  constexpr int best_entries = 16;
  if (index < first_tiles && !scope.keeps_first_tile) {
    auto floor = std::get<Floor>(scope.blank(scope.size_for(3)));
    floor.set(first_tile(scope.question.entry, floor.size()), beams::all_tiles[index]);
    return floor;
  }
  // The two kinds take turns, since a slow program gets only the first few.
  const int turn = index - first_tiles;
  if (scope.part == Part::two && turn >= 0 && turn < 2 * best_entries && turn % 2 == 0)
    return floor_with_best_entry(scope, turn / 2);
  if (turn == 1 || turn == 3) return floor_with_loop(scope, turn / 2);

  Dice dice(index);
  const bool is_tiny = index < tiny_test_grids || index >= all_test_grids;
  const int side = is_tiny ? std::array{4, 5, 3, 6, 4, 5, 7}[index % 7] : 9 + (index - tiny_test_grids);
  const int pieces = is_tiny ? std::min(side + dice.below(2 * side), 11) : 3 * side;
  const Size size = scope.size_for(side);
  const bool from_any = scope.part == Part::two && dice.below(3) != 0;
  const Entry entry =
      from_any ? beams::entry_numbered(dice.below(beams::entry_count(size)), size) : scope.question.entry;
  return grown_floor(scope, side, entry, pieces, dice);
}

/// Light that never meets itself goes wrong in few programs.
bool is_simple(const Floor& floor, Entry entry) {
  const beams::Arrivals light(floor, entry);
  for (int y = 0; y < floor.size().height; ++y) {
    for (int x = 0; x < floor.size().width; ++x) {
      const auto has_light = [&](beams::Heading side) { return light.half_beam({x, y}, side).has_value(); };
      if (std::ranges::all_of(beams::all_headings, has_light)) return false;
    }
  }
  return true;
}

std::vector<Puzzle> probe_floors(Scope scope, std::size_t count) {
  constexpr int side = 8;
  constexpr int patience = 300;
  // Behind this first tile Part 1 is always 1.
  if (std::get<Floor>(scope.input).at({}) == Tile::slash) scope.keeps_first_tile = false;
  const Size size = scope.size_for(side);
  std::vector<std::uint64_t> taken = {static_cast<std::uint64_t>(size.width),
                                      static_cast<std::uint64_t>(size.height),
                                      static_cast<std::uint64_t>(beams::entry_count(size))};
  std::vector<Puzzle> floors;
  Dice dice(0);
  for (int tries = 0; floors.size() < count; ++tries) {
    const Floor floor = grown_floor(scope, side, scope.question.entry, 3 + dice.below(3), dice);
    const Solution right = solve(floor, scope.question);
    const std::array answers = {right.part1->value, right.part2->value};
    const bool is_telling =
        answers[1] > answers[0] + 2 && std::ranges::find_first_of(taken, answers) == taken.end();
    if (tries < patience && !(is_telling && is_simple(floor, scope.question.entry))) continue;
    taken.insert(taken.end(), answers.begin(), answers.end());
    floors.emplace_back(floor);
  }
  return floors;
}

// Boards

/// Two clumps of lights, each in a corner, on an edge or in the middle. Most clumps die at once, so the
/// liveliest of a few tries is kept.
lights::Setup test_board(const Scope& scope, int index) {
  constexpr int clump_side = 4;
  Dice dice(index);
  const bool is_tiny = index < tiny_test_grids || index >= all_test_grids;
  const Size size =
      scope.size_for(is_tiny ? std::array{6, 5, 8, 4, 10, 7}[index % 6] : 11 + (index - tiny_test_grids));
  const auto within_clump = [&](int length, int third) {
    const int room = std::min(clump_side, length);
    return (length - room) * third / 2 + dice.below(room);
  };
  std::vector<lights::Setup> options(scope.keeps_size() ? 40 : 8, std::get<lights::Setup>(scope.blank(size)));
  for (lights::Setup& option : options) {
    for (int clump = 0; clump < (is_tiny ? 2 : 12); ++clump) {
      // The first two lie opposite each other, so that one board can reach every edge.
      const int ninth = clump == 0 ? index * 2 % 9 : clump == 1 ? 8 - index * 2 % 9 : dice.below(9);
      for (int light = 0; light < 6; ++light)
        option.board.set({within_clump(size.width, ninth % 3), within_clump(size.height, ninth / 3)}, true);
    }
  }
  const Question soon = {.steps = std::min<std::uint64_t>(scope.question.steps, 100)};
  return std::ranges::max(options, {},
                          [&](const lights::Setup& option) { return answer_to(option, soon, Part::one); });
}

/// Each group of three lights becomes a block in one step, and stays one. None is near an edge.
std::vector<Puzzle> probe_boards(const Scope& scope) {
  const Size size = scope.size_for(12);
  const Point middle = {size.width / 2, size.height / 2};
  auto setup = std::get<lights::Setup>(scope.blank(size));
  std::vector<Puzzle> boards;
  for (const Point group : {Point{-3, -3}, {1, 1}, {1, -3}, {-3, 1}}) {
    for (const Point light : {Point{0, 0}, {1, 0}, {0, 1}})
      if (size.contains(middle + group + light)) setup.board.set(middle + group + light, true);
    boards.emplace_back(setup);
  }
  // Small answers are too like other numbers, such as the 4 corners.
  std::ranges::reverse(boards);
  return boards;
}

}  // namespace

std::vector<Puzzle> probes(const Scope& scope) {
  return kind_of(scope.input) == Kind::beams ? probe_floors(scope, 4) : probe_boards(scope);
}

Puzzle test_grid(const Scope& scope, int index) {
  const Kind kind = kind_of(scope.input);
  if (index < small_test_grids || index >= all_test_grids)
    return kind == Kind::beams ? Puzzle(test_floor(scope, index)) : Puzzle(test_board(scope, index));

  const Size size = size_of(scope.input);
  Puzzle random = generate(kind, size, index, default_density(kind));
  if (const auto* setup = std::get_if<lights::Setup>(&scope.input))
    return lights::Setup{std::get<lights::Setup>(random).board, setup->rule, setup->edges, setup->stuck};
  if (scope.keeps_first_tile) std::get<Floor>(random).set({}, std::get<Floor>(scope.input).at({}));
  return random;
}

}  // namespace gridlight::check
