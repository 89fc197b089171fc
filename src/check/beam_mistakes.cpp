#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>

#include "base/text.hpp"
#include "check/catalogue.hpp"

namespace gridlight::check {
namespace {

using Walk = Order::Walk;

constexpr const char* crossing = ".\\.\n..\\\n.\\/\n";
constexpr const char* both_faces_of_a_mirror = ".\\.\n.\\\\\n.\\/\n";

/// By side: a floor whose only best entry lies there.
constexpr std::array<const char*, 4> best_from = {"...\n.-.\n", ".-.\n...\n", "..\n.|\n..\n", "..\n|.\n..\n"};

std::string row_of(std::string_view left, int dots, std::string_view right = "") {
  return fmt::format("{}{}{}\n", left, std::string(dots, '.'), right);
}

/// Lights both 1,11 and 11,1, heading right.
std::string colliding_keys() {
  std::string grid = row_of(".\\", 10) + row_of("/-", 10);
  for (int y = 2; y < 11; ++y) grid += row_of("", 12);
  return grid + row_of("\\", 11);
}

/// One beam winds through every tile of the least square that has more than `ticks`.
std::string winding(std::uint32_t ticks) {
  int side = 2;
  while (side * side <= static_cast<int>(ticks)) ++side;
  std::string grid = row_of(".", side - 2, "\\");
  for (int y = 1; y < side; ++y)
    grid += y % 2 == 1 ? row_of("/", side - 2, "/") : row_of("\\", side - 2, "\\");
  return grid;
}

/// A beam zigzags to the right, and comes back across at least `ticks` lit tiles to one that is new.
std::string long_way_back(std::uint32_t ticks) {
  std::string zigzag;
  while (zigzag.size() < ticks) zigzag += "\\/";
  return fmt::format(".{0}\\\n{1}.{0}.\n", zigzag, row_of(".", static_cast<int>(zigzag.size()), "/"));
}

constexpr std::array<std::pair<Walk, std::string_view>, 3> walks = {
    {{Walk::breadth_first, "breadth-first"},
     {Walk::depth_first, "depth-first"},
     {Walk::beam_by_beam, "one beam at a time"}}};

std::vector<Variant> in_every_order(BeamFault fault, const Tiny& tiny) {
  std::vector<Variant> variants;
  for (const auto& [walk, name] : walks) {
    for (const bool down : {false, true}) {
      for (const bool right : {false, true}) {
        fault.order = {walk, down, right};
        variants.push_back(
            {fault, tiny,
             fmt::format("{}, {} and {} first", name, down ? "down" : "up", right ? "right" : "left")});
      }
    }
  }
  return variants;
}

std::vector<Variant> joined_keys(bool in_visited_set) {
  std::vector<Variant> variants;
  for (const auto& [walk, name] : walks) {
    for (const auto joined : {BeamFault::Joined::row_first, BeamFault::Joined::column_first}) {
      const std::string key = joined == BeamFault::Joined::row_first ? "row first" : "column first";
      variants.push_back({BeamFault{.joined = joined, .joins_visited = in_visited_set, .order = {walk}},
                          {colliding_keys()},
                          in_visited_set ? fmt::format("{}, {}", key, name) : key});
    }
    if (!in_visited_set) break;
  }
  return variants;
}

std::vector<Variant> early_stops() {
  std::vector<Variant> variants;
  for (const std::uint32_t ticks : {100, 200, 500, 1000, 10'000})
    variants.push_back({BeamFault{.most_ticks = ticks}, {winding(ticks)}, "after " + counted(ticks, "tick")});
  for (const std::uint32_t ticks : {1, 5, 10, 100})
    variants.push_back({BeamFault{.most_idle_ticks = ticks},
                        {long_way_back(ticks)},
                        fmt::format("after {} with no new tile", counted(ticks, "tick"))});
  return variants;
}

/// The fewest sides come first, so that the variant reported names only those that must have been skipped.
std::vector<Variant> skipped_sides() {
  std::vector<Variant> variants;
  for (int count = 1; count <= 3; ++count) {
    for (unsigned sides = 1; sides < 16; ++sides) {
      if (std::popcount(sides) != count) continue;
      BeamFault fault;
      std::vector<std::string_view> names;
      for (std::size_t side = 0; side < beams::all_sides.size(); ++side) {
        fault.skips_side[side] = (sides >> side & 1) != 0;
        if (fault.skips_side[side]) names.push_back(name_of(beams::all_sides[side]));
      }
      variants.push_back({fault,
                          {best_from[std::countr_zero(sides)], Part::two},
                          fmt::format("without the {}", fmt::join(names, " and the "))});
    }
  }
  return variants;
}

}  // namespace

std::vector<Mistake> beam_mistakes() {
  return {
      {"first-tile-ignored",
       "The piece on the first tile is ignored",
       "The beam lights the tile where it enters, but moves on before the mirror or splitter there can act. "
       "Look at how you start: begin one place outside the floor, or handle the tile before you move.",
       {{BeamFault{.ignores_first_tile = true}, {"\\..\n...\n"}}}},
      {"visited-without-direction", "The visited set has no direction",
       "A beam stops on any tile that is already lit, although beams may cross. "
       "Look at your visited set: it needs the direction as well as the tile.",
       in_every_order({.visited = BeamFault::Visited::by_tile}, {crossing})},
      {"visited-by-axis", "The visited set knows only the axis",
       "A beam stops where another came from the opposite side, although a mirror sends the two different "
       "ways. Look at your visited set: it needs all four directions, not just horizontal and vertical.",
       in_every_order({.visited = BeamFault::Visited::by_axis}, {both_faces_of_a_mirror})},
      {"key-without-separator", "Keys join row and column with nothing between",
       "Tiles such as 1,11 and 11,1 get the same key, so beams stop early and tiles go uncounted. "
       "Look at where you build keys from text, and put a comma between the numbers.",
       joined_keys(true)},
      {"count-without-separator", "The count joins row and column with nothing between",
       "Tiles such as 1,11 and 11,1 get the same key, so they are counted as one. "
       "Look at the set of energized tiles, and put a comma between the numbers of its keys.",
       joined_keys(false)},
      {"counts-directions",
       "Directions are counted, not tiles",
       "A tile counts once for each direction in which light enters it. "
       "Look at the final count: drop the directions from the visited set first.",
       {{BeamFault{.counts_headings = true}, {crossing}}}},
      {"counts-start",
       "The start outside the floor is counted",
       "The place where the beam waits before it enters is counted as a tile. "
       "Look at whether you record a position before you test that it is on the floor.",
       {{BeamFault{.counts_start = true}, {"...\n...\n"}}}},
      {"counts-exits",
       "Places where beams leave are counted",
       "A beam that leaves the floor is recorded once more, outside it. "
       "Look at the order of your tests: the bounds come before recording the position.",
       {{BeamFault{.counts_exits = true}, {".|.\n...\n"}}}},
      {"negative-index-wraps",
       "A negative index reads the far side",
       "A beam that leaves at the top or the left comes back on the other side, as index -1 does in Python. "
       "Look at your bounds test: catching an index error is not enough.",
       {{BeamFault{.wraps_negative = true}, {"./.\n...\n"}}}},
      {"mirrors-swapped",
       "The two mirrors are exchanged",
       "Each mirror turns the beam as the other one should. "
       "Look at your table of turns, and remember that row numbers grow downwards.",
       {{BeamFault{.swaps_mirrors = true}, {".\\.\n...\n"}}}},
      {"stopped-early", "The run stops too early",
       "The run is cut off by a count of ticks while light still has new tiles to reach. "
       "Look at how your loop ends: drop each beam that repeats a tile and direction, and run until none is "
       "left.",
       early_stops()},
      {"side-skipped", "Not every side is tried",
       "The best entry lies on a side that is never tried. "
       "Look at your list of entries: it needs all four sides, each heading inwards.",
       skipped_sides(), true},
      {"visited-not-cleared",
       "The visited set is kept between entries",
       "Later beams stop wherever the beam of an earlier entry has been. "
       "Look for a global, a cache or a default argument that holds the visited set.",
       {{BeamFault{.kept = BeamFault::Kept::visited}, {".-.\n...\n", Part::two}}},
       true},
      {"energized-not-cleared",
       "Energized tiles are kept between entries",
       "Each entry's count includes the tiles that earlier entries lit. "
       "Look at where the set of energized tiles is made: every entry needs an empty one.",
       {{BeamFault{.kept = BeamFault::Kept::energized}, {"..\n..\n", Part::two}}},
       true},
  };
}

}  // namespace gridlight::check
