// The choices that a solver of beams makes. Each default is right, so a faulty rule sets only what it gets
// wrong.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "beams/entry.hpp"

namespace gridlight::check {

struct Beam {
  Point tile;
  beams::Heading heading = beams::Heading::right;

  bool operator==(const Beam&) const = default;
};

/// A set of headings, with a bit for each.
using Headings = std::uint8_t;

constexpr Headings only(beams::Heading heading) { return static_cast<Headings>(1 << index_of(heading)); }
constexpr Headings axis_of(beams::Heading heading) { return only(heading) | only(opposite(heading)); }
constexpr Headings every_heading = 0b1111;
constexpr bool is_crossing(Headings headings) {
  return (headings & axis_of(beams::Heading::right)) != 0 && (headings & axis_of(beams::Heading::down)) != 0;
}

/// The headings with which light leaves a tile.
constexpr Headings right_ways(beams::Tile tile, beams::Heading heading) {
  return splits(tile, heading) ? axis_of(deflect(tile, heading)) : only(deflect(tile, heading));
}

inline Beam right_start(beams::Entry entry, Size size) {
  return {first_tile(entry, size), heading_of(entry)};
}

/// What a walk leaves behind.
struct Light {
  const beams::Floor* floor;
  Box box;                        ///< the places that the walk takes to be on the floor
  std::vector<Headings> entered;  ///< for each of them, row by row
  std::vector<Point> exits = {};  ///< the places outside at which beams ended
  Beam start = {};

  static std::size_t index_in(Box box, Point place) {
    return std::size_t{1} * (place.y - box.top) * box.size().width + (place.x - box.left);
  }
  std::size_t index_of(Point place) const { return index_in(box, place); }
  Headings at(Point place) const { return box.contains(place) ? entered[index_of(place)] : Headings{0}; }
  std::uint64_t energized() const;
  std::vector<Point> energized_places() const;
};

/// The answer of a program that never ends.
constexpr std::uint64_t endless = std::numeric_limits<std::uint64_t>::max();

/// Whether some of this light, which follows the right ways, comes back to where it was.
bool has_loop(const Light& light);

/// In which order beams move. It matters only to a walk that stops beams wrongly.
struct Order {
  enum class Queue { breadth_first, depth_first, beam_by_beam };

  Queue queue = Queue::breadth_first;
  /// Of the two beams that leave a splitter, by the heading that meets it.
  std::array<beams::Heading, 4> first = {beams::Heading::up, beams::Heading::left, beams::Heading::up,
                                         beams::Heading::left};
};

/// How light is followed from one start, and counted.
struct Walk {
  using ByPassage = std::function<Headings(beams::Tile, beams::Heading)>;
  enum class Kept { nothing, visited, energized };
  static constexpr std::uint32_t no_limit = std::numeric_limits<std::uint32_t>::max();

  ByPassage ways = right_ways;
  ByPassage first_ways = {};  ///< on the first tile, if they differ there
  /// A place left of the floor or above it reads the far side.
  std::function<Box(Size)> inside = [](Size size) { return Box::at({}, size); };
  bool tests_start = true;  ///< for being inside

  /// What a beam adds to the visited set. It stops if any of that is there already.
  ByPassage mark = [](beams::Tile /*tile*/, beams::Heading heading) { return only(heading); };
  std::function<Point(Point, Size)> visited_key = {};
  Kept kept = Kept::nothing;  ///< from one entry to the next

  std::optional<Order> order = {};  ///< only for a walk that stops beams wrongly, and so can only lose light
  std::uint32_t most_ticks = no_limit;
  std::uint32_t most_idle_ticks = no_limit;  ///< with no new tile

  std::function<std::uint64_t(const Light&)> count = &Light::energized;
};

struct BeamRule {
  std::optional<Walk> walk = {};  ///< nothing for the right one
  std::function<Beam(beams::Entry, Size)> start = right_start;
  std::function<std::vector<beams::Entry>(Size)> entries = beams::all_entries;  ///< of Part 2, in order
};

}  // namespace gridlight::check
