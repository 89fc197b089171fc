#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <set>

#include "base/text.hpp"
#include "check/mistakes/catalogue.hpp"

namespace gridlight::check {
namespace {

using beams::Entry;
using beams::Heading;
using beams::Side;
using beams::Tile;
using Variants = std::vector<Variant>;
using enum Heading;

Variant walking(Walk walk, std::string name = {}, std::string example = {}) {
  return {BeamRule{.walk = std::move(walk)}, std::move(name), std::move(example)};
}

Variants joined(std::initializer_list<Variants> lists) {
  Variants all;
  for (const Variants& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

// The first tile

Headings straight_on(Tile /*tile*/, Heading heading) { return only(heading); }

/// The start is recorded only if light comes back to it.
std::uint64_t without_start(const Light& light) {
  return light.energized() - (light.at(light.start.tile) == only(light.start.heading) ? 1 : 0);
}

Variants fixed_first_headings() {
  Variants variants;
  for (const Heading way : {down, up, left})
    variants.push_back(walking({.first_ways = [=](Tile /*tile*/, Heading /*heading*/) { return only(way); }},
                               fmt::format("it always leaves heading {}", name_of(way))));
  return variants;
}

// Pieces

Variants misread_pieces() {
  Variants variants;
  const auto add = [&](Tile piece, Headings incoming, const Walk::ByPassage& ways, std::string name) {
    const auto misread = [=](Tile tile, Heading heading) {
      return tile == piece && (incoming & only(heading)) != 0 ? ways(tile, heading)
                                                              : right_ways(tile, heading);
    };
    variants.push_back(walking({.ways = misread}, std::move(name)));
  };
  for (const char symbol : beams::piece_symbols) {
    const Tile piece{symbol};
    for (const Heading heading : beams::all_headings) {
      const auto add_one = [&](Headings ways, std::string_view action) {
        if (ways == right_ways(piece, heading)) return;
        add(
            piece, only(heading), [=](Tile /*tile*/, Heading /*heading*/) { return ways; },
            fmt::format("a beam heading {} into `{}` {} in yours", name_of(heading), symbol, action));
      };
      add_one(only(heading), "goes straight on");
      add_one(only(opposite(heading)), "goes back");
      const Heading across = is_vertical(heading) ? left : up;
      for (const Heading way : {across, opposite(across)})
        add_one(only(way), fmt::format("turns {}{}", splits(piece, heading) ? "only " : "", name_of(way)));
      if (!is_mirror(piece)) add_one(axis_of(across), "splits");
      add_one(0, "stops");
    }
    add(piece, every_heading, straight_on,
        fmt::format("every beam goes straight through `{}` in yours", symbol));
    add(
        piece, every_heading, [](Tile tile, Heading heading) { return right_ways(turned(tile), heading); },
        fmt::format("`{}` acts as `{}` in yours", symbol, static_cast<char>(turned(piece))));
  }
  for (const Heading misread : beams::all_headings) {
    const auto ways = [=](Tile tile, Heading heading) {
      return right_ways(heading == misread && is_mirror(tile) ? turned(tile) : tile, heading);
    };
    variants.push_back(walking(
        {.ways = ways},
        fmt::format("a beam heading {} turns the wrong way at both mirrors in yours", name_of(misread))));
  }
  const auto splitters_swapped = [](Tile tile, Heading heading) {
    return right_ways(is_mirror(tile) ? tile : turned(tile), heading);
  };
  variants.push_back(walking({.ways = splitters_swapped}, "`|` and `-` are exchanged in yours"));
  return variants;
}

// The visited set

constexpr std::array<std::pair<Order::Queue, std::string_view>, 3> queues = {
    {{Order::Queue::breadth_first, "breadth-first"},
     {Order::Queue::depth_first, "depth-first"},
     {Order::Queue::beam_by_beam, "one at a time"}}};

/// For a beam that meets a splitter heading right, down, left or up.
constexpr std::array<std::pair<std::array<Heading, 4>, std::string_view>, 8> first_beams = {
    {{{up, left, up, left}, "up and left"},
     {{up, right, up, right}, "up and right"},
     {{down, left, down, left}, "down and left"},
     {{down, right, down, right}, "down and right"},
     {{up, right, down, left}, "the left turn"},
     {{down, left, up, right}, "the right turn"},
     {{up, left, down, right}, "the turn of `/`"},
     {{down, right, up, left}, "the turn of `\\`"}}};

Variants in_every_order(const Walk::ByPassage& mark, std::string_view lead = "with beams taken ") {
  Variants variants;
  for (const auto& [queue, queue_name] : queues)
    for (const auto& [first, first_name] : first_beams)
      variants.push_back(walking({.mark = mark, .order = Order{queue, first}},
                                 fmt::format("{}{}, {} first", lead, queue_name, first_name)));
  return variants;
}

Variants used_once(bool (*is_used_up)(Tile), std::string_view pieces) {
  return in_every_order(
      [=](Tile tile, Heading heading) { return is_used_up(tile) ? every_heading : only(heading); },
      fmt::format("it happens at {}, with beams taken ", pieces));
}

/// Of the pairs whose digits run together into the same text as `first` and `second` do, the one with the
/// shortest first number: 11,1 gives 1,11.
std::pair<int, int> same_digits(int first, int second, int second_limit) {
  std::pair<int, int> shortest = {first, second};
  int scale = 10;
  while (scale <= second) scale *= 10;
  for (int longer = second; first >= 10 && scale < second_limit; first /= 10, scale *= 10) {
    longer += first % 10 * scale;
    if (first % 10 != 0 && longer < second_limit) shortest = {first / 10, longer};
  }
  return shortest;
}

Point key_with_row_first(Point tile, Size size) {
  const auto [y, x] = same_digits(tile.y, tile.x, size.width);
  return {x, y};
}

Point key_with_column_first(Point tile, Size size) {
  const auto [x, y] = same_digits(tile.x, tile.y, size.height);
  return {x, y};
}

/// Counts tiles that have the same key as one.
auto counting_by(Point (*key)(Point, Size)) {
  return [=](const Light& light) {
    Light keys = {light.floor, light.box, std::vector<Headings>(light.entered.size())};
    for (const Point place : light.energized_places())
      keys.entered[keys.index_of(key(place, light.floor->size()))] = every_heading;
    return keys.energized();
  };
}

Variants joined_keys(bool in_visited_set) {
  // Lights both 1,11 and 11,1, heading right.
  std::string colliding = ".\\..........\n/-..........\n";
  for (int y = 2; y < 11; ++y) colliding += "............\n";
  colliding += "\\...........\n";

  Variants variants;
  for (const auto& [key, name] :
       {std::pair(&key_with_row_first, "row first"), {&key_with_column_first, "column first"}}) {
    if (!in_visited_set) {
      variants.push_back(walking({.count = counting_by(key)}, name, colliding));
      continue;
    }
    for (const auto& [queue, queue_name] : queues)
      variants.push_back(walking({.visited_key = key, .order = Order{queue}, .count = counting_by(key)},
                                 fmt::format("{}, {}", name, queue_name), colliding));
  }
  return variants;
}

/// A beam zigzags to the right, and comes back across at least `ticks` lit tiles to one that is new.
std::string long_way_back(std::uint32_t ticks) {
  std::string zigzag;
  while (zigzag.size() < ticks) zigzag += "\\/";
  return fmt::format(".{0}\\\n.{1}/\n.{0}.\n", zigzag, std::string(zigzag.size(), '.'));
}

Variants early_stops() {
  Variants variants;
  for (const std::uint32_t ticks : {100, 200, 500, 1000, 10'000}) {
    int side = 2;
    while (side * side <= static_cast<int>(ticks)) ++side;
    variants.push_back(walking({.order = Order{}, .most_ticks = ticks}, "after " + counted(ticks, "tick"),
                               winding_floor(side)));
  }
  for (const std::uint32_t ticks : {1, 5, 10, 100})
    variants.push_back(walking({.order = Order{}, .most_idle_ticks = ticks},
                               fmt::format("after {} with no new tile", counted(ticks, "tick")),
                               long_way_back(ticks)));
  return variants;
}

// The count

/// The sum of `weight` over the headings that entered each tile.
auto weighing(int (*weight)(Headings)) {
  return [=](const Light& light) {
    std::uint64_t count = 0;
    for (const Headings headings : light.entered) count += headings != 0 ? weight(headings) : 0;
    return count;
  };
}

Variants counted_exits() {
  Variants variants;
  const auto add = [&](bool (*is_counted)(Point), std::string name) {
    const auto count = [=](const Light& light) {
      return light.energized() +
             std::ranges::count_if(std::set(light.exits.begin(), light.exits.end()), is_counted);
    };
    variants.push_back(walking({.count = count}, std::move(name)));
  };
  add([](Point /*exit*/) { return true; }, "");
  add([](Point exit) { return exit.x >= 0 && exit.y >= 0; }, "at the bottom and the right");
  add([](Point exit) { return exit.x < 0 || exit.y < 0; }, "at the top and the left");
  return variants;
}

// The edges

Variants negative_indexes() {
  const auto inside = [](Size size) { return Box{-size.width, -size.height, size.width, size.height}; };
  return {walking({.inside = inside, .count = counting_by(wrapped)}),
          walking({.inside = inside}, "and counts apart from the tile there")};
}

Variants lost_edges() {
  Variants variants;
  for (const Sides& sides : likely_sets_of_sides()) {
    const auto inside = [=](Size size) { return sides.rest_of(size); };
    variants.push_back(walking({.inside = inside, .tests_start = false}, "at " + sides.name()));
    variants.push_back(
        walking({.inside = inside}, fmt::format("at {}, for the first tile too", sides.name())));
  }
  return variants;
}

// The entries

Variant skipping(const std::function<bool(Entry, int count)>& is_skipped, std::string name) {
  const auto entries = [=](Size size) {
    std::vector<Entry> tried = beams::all_entries(size);
    std::erase_if(tried, [&](Entry entry) { return is_skipped(entry, entries_on(entry.side, size)); });
    return tried;
  };
  return {BeamRule{.entries = entries}, std::move(name)};
}

/// The fewest sides come first, so that the variant reported names only those that must have been skipped.
Variants skipped_sides() {
  Variants variants;
  for (const Sides& sides : all_sets_of_sides())
    if (sides.sides.size() < beams::all_sides.size())
      variants.push_back(skipping([=](Entry entry, int /*count*/) { return sides.has(entry.side); },
                                  "without " + sides.name()));
  return variants;
}

Variants skipped_entries() {
  Variants variants;
  for (const Sides& sides : likely_sets_of_sides()) {
    const auto add = [&](bool first, bool last, std::string_view which) {
      const auto is_skipped = [=](Entry entry, int count) {
        return sides.has(entry.side) && ((first && entry.index == 0) || (last && entry.index == count - 1));
      };
      variants.push_back(
          skipping(is_skipped, fmt::format("without the {} entry of {}", which, sides.name())));
    };
    add(true, false, "first");
    add(false, true, "last");
    add(true, true, "first and the last");
  }
  for (const int stride : {2, 3, 4, 5, 8, 10})
    variants.push_back(skipping([=](Entry entry, int /*count*/) { return entry.index % stride != 0; },
                                fmt::format("only one entry in {} is tried", stride)));
  return variants;
}

Variant starting(const Sides& sides, const std::function<Beam(Beam)>& change, std::string name) {
  const auto start = [=](Entry entry, Size size) {
    return sides.has(entry.side) ? change(right_start(entry, size)) : right_start(entry, size);
  };
  return {BeamRule{.start = start}, std::move(name)};
}

Variants starts_one_tile_in() {
  Variants variants;
  for (const Sides& sides : likely_sets_of_sides())
    variants.push_back(starting(
        sides,
        [](Beam beam) {
          return Beam{beam.tile + unit_vector(beam.heading), beam.heading};
        },
        fmt::format("from {} it starts on the second tile", sides.name())));
  return variants;
}

Variants wrong_headings() {
  Variants variants;
  for (const Sides& sides : likely_sets_of_sides()) {
    for (const Heading heading : beams::all_headings) {
      // Sides of which one is right anyway are a smaller set.
      if (std::ranges::any_of(sides.sides,
                              [&](Side side) {
                                return beams::heading_of({side, 0}) == heading;
                              }) &&
          sides.sides.size() <= 2)
        continue;
      variants.push_back(starting(
          sides,
          [=](Beam beam) {
            return Beam{beam.tile, heading};
          },
          fmt::format("from {} it heads {}", sides.name(), name_of(heading))));
    }
    if (sides.sides.size() > 1)
      variants.push_back(starting(
          sides,
          [](Beam beam) {
            return Beam{beam.tile, opposite(beam.heading)};
          },
          fmt::format("from {} it heads outwards", sides.name())));
  }
  return variants;
}

/// What is kept from an earlier entry depends on which came first.
Variants keeping_visited() {
  Variants variants;
  const auto add = [&](auto rank, std::string name) {
    const auto entries = [=](Size size) {
      std::vector<Entry> all = beams::all_entries(size);
      std::ranges::stable_sort(all, {}, rank);
      return all;
    };
    variants.push_back(
        {BeamRule{.walk = Walk{.kept = Walk::Kept::visited}, .entries = entries}, std::move(name)});
  };
  const auto enters_row = [](Entry entry) { return !is_vertical(heading_of(entry)); };
  add([](Entry entry) { return entry.side; }, "");
  add([=](Entry entry) { return !enters_row(entry); }, "left and right first");
  add([=](Entry entry) { return std::pair(enters_row(entry), entry.index); }, "top and bottom in turn");
  add([=](Entry entry) { return std::pair(!enters_row(entry), entry.index); }, "left and right in turn");
  return variants;
}

}  // namespace

std::vector<Mistake> beam_mistakes() {
  return {
      {"first-tile-ignored",
       "The piece on the first tile is ignored",
       "The beam moves on before the mirror or splitter on the tile where it enters can act. "
       "Look at how you start: begin one place outside the floor, or handle the tile before you move.",
       {walking({.first_ways = straight_on})}},
      {"first-heading-fixed", "The beam always leaves the first tile the same way",
       "The turn at the first tile is written into the program, and suits only one piece there. "
       "Look at how Part 1 starts: the beam enters heading right, and the tile decides what follows.",
       fixed_first_headings(), Part::one},
      {"piece-misread", "A piece sends a beam the wrong way",
       "One case in your table of turns is wrong or missing. "
       "Look at what that piece does to each heading, and remember that row numbers grow downwards.",
       misread_pieces()},
      {"mirrors-swapped",
       "The two mirrors are exchanged",
       "Each mirror turns the beam as the other one should. "
       "Look at your table of turns, and remember that row numbers grow downwards.",
       {walking({.ways =
                     [](Tile tile, Heading heading) {
                       return right_ways(is_mirror(tile) ? turned(tile) : tile, heading);
                     }})}},
      {"no-visited-set",
       "Beams go round a loop for ever",
       "Splitters can send light back to where it has been, and nothing stops it there. "
       "Look at how your loop ends: keep a set of tiles with directions, and drop a beam that repeats one.",
       {walking(
           {.count = [](const Light& light) { return has_loop(light) ? endless : light.energized(); }})}},
      {"visited-without-direction", "The visited set has no direction",
       "A beam stops on any tile that is already lit, although beams may cross. "
       "Look at your visited set: it needs the direction as well as the tile.",
       in_every_order([](Tile /*tile*/, Heading /*heading*/) { return every_heading; })},
      {"visited-by-axis", "The visited set knows only the axis",
       "A beam stops where another came from the opposite side, although a mirror sends the two different "
       "ways. Look at your visited set: it needs all four directions, not just horizontal and vertical.",
       in_every_order([](Tile /*tile*/, Heading heading) { return axis_of(heading); })},
      {"piece-used-once", "A piece works only once",
       "A beam stops at a piece that any beam has used, although light from another side goes another way. "
       "Look at your visited set: it needs the direction as well as the tile.",
       joined({used_once(beams::is_mirror, "mirrors"),
               used_once([](Tile tile) { return tile != Tile::empty; }, "mirrors and splitters")})},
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
       {walking({.count = weighing([](Headings headings) { return std::popcount(headings); })})}},
      {"counts-crossings",
       "A crossing counts twice",
       "A tile that light crosses both along its row and along its column is counted for each. "
       "Look at the final count: put the tiles of both axes into one set.",
       {walking({.count = weighing([](Headings headings) { return is_crossing(headings) ? 2 : 1; })})}},
      {"counts-start",
       "The start outside the floor is counted",
       "The place where the beam waits before it enters is counted as a tile. "
       "Look at whether you record a position before you test that it is on the floor.",
       {walking({.count = [](const Light& light) { return light.energized() + 1; }})}},
      {"first-tile-uncounted",
       "The first tile is not counted",
       "The tile where the beam enters is missing from the count. "
       "Look at whether you record a tile only after moving, or take off a start that you never counted.",
       {walking({.count = without_start}, "unless light comes back to it"),
        walking({.count = [](const Light& light) { return light.energized() - 1; }}),
        walking({.first_ways = straight_on, .count = without_start}, "and its piece is ignored")}},
      {"counts-exits", "Places where beams leave are counted",
       "A beam that leaves the floor is recorded once more, outside it. "
       "Look at the order of your tests: the bounds come before recording the position.",
       counted_exits()},
      {"negative-index-wraps", "A negative index reads the far side",
       "A beam that leaves at the top or the left comes back on the other side, as index -1 does in Python. "
       "Look at your bounds test: catching an index error is not enough.",
       negative_indexes()},
      {"edge-off-by-one", "A first or last row or column counts as outside",
       "A beam ends one tile before the edge. "
       "Look at your bounds test: 0 is on the floor, and so is the size less one.",
       lost_edges()},
      {"stopped-early", "The run stops too early",
       "The run is cut off by a count of ticks while light still has new tiles to reach. "
       "Look at how your loop ends: drop each beam that repeats a tile and direction, and run until none is "
       "left.",
       early_stops()},
      {"side-skipped", "Not every side is tried",
       "The best entry can lie on a side that is never tried. "
       "Look at your list of entries: it needs all four sides, each heading inwards.",
       skipped_sides(), Part::two},
      {"entries-skipped", "Not every entry is tried",
       "The best entry can be one that is never tried. "
       "Look at the range of your loops over the sides, and enter each corner from both of its sides.",
       skipped_entries(), Part::two},
      {"entry-off-by-one", "The beam starts one tile too far in",
       "The tile on the edge is passed over, with any piece on it. "
       "Look at your starts: all four sides must begin on the edge, or all just outside it.",
       starts_one_tile_in()},
      {"entry-heading", "The beam enters heading the wrong way",
       "A beam from an edge must head away from that edge. "
       "Look at the direction that you pair with each side.",
       wrong_headings()},
      {"visited-not-cleared", "The visited set is kept between entries",
       "Later beams stop wherever the beam of an earlier entry has been. "
       "Look for a global, a cache or a default argument that holds the visited set.",
       keeping_visited(), Part::two},
      {"energized-not-cleared",
       "Energized tiles are kept between entries",
       "Each entry's count includes the tiles that earlier entries lit. "
       "Look at where the set of energized tiles is made: every entry needs an empty one.",
       {walking({.kept = Walk::Kept::energized})},
       Part::two},
  };
}

}  // namespace gridlight::check
