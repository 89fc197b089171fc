#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/bit_grid.hpp"
#include "lights/rule.hpp"

namespace gridlight::lights {

/// What lies beyond the board: darkness, its other side, or an endless plane.
enum class Edges { dead, wrap, open };

constexpr std::array<Edges, 3> all_edges = {Edges::dead, Edges::wrap, Edges::open};
std::string_view name_of(Edges edges);

/// A cell of the endless plane.
struct Position {
  std::int64_t x = 0;
  std::int64_t y = 0;

  bool operator==(const Position&) const = default;
};

/// All that decides how the lights run.
struct Setup {
  BitGrid board;
  Rule rule = {};
  Edges edges = Edges::dead;
  std::vector<Point> stuck = {};  ///< always on, from step 0; sorted, and on the board
  /// Where the board's top left lies on Golly's plane, if a file said so.
  std::optional<Position> position = {};

  /// Setups that run alike are equal, wherever they lie.
  bool operator==(const Setup& other) const;

  bool has_corners() const { return edges != Edges::open; }
  bool is_stuck(Point light) const;
  void set_stuck(Point light, bool is_stuck);

  /// Sticks many lights at once. Throws if one is not on the board.
  void stick(std::span<const Point> lights);

  /// Throws if it cannot be run.
  void validate() const;
};

std::array<Point, 4> corner_lights(Size size);

/// The setup of Part 2. Throws for an open board, which has no corners.
Setup with_stuck_corners(Setup setup);

/// The same run, with its stuck lights on in the board too, for programs that do not know that they are
/// stuck.
Setup with_stuck_lit(Setup setup);

/// The lights at one step. An open board is cut to the box round them, so it says where it lies.
struct Snapshot {
  BitGrid board;
  std::int64_t left = 0;
  std::int64_t top = 0;

  bool operator==(const Snapshot&) const = default;

  /// Whether the light at these coordinates of the setup is on.
  bool at(std::int64_t x, std::int64_t y) const {
    return x >= left && y >= top && x - left < board.size().width && y - top < board.size().height &&
           board.at({static_cast<int>(x - left), static_cast<int>(y - top)});
  }
};

/// How many of a light's eight neighbours are on, under the edges of `setup`.
int neighbours_on(const Snapshot& lights, Point light, const Setup& setup);

/// The setup that starts from `lights`, a later step of `setup` or its board with more room.
Setup continued(Setup setup, const Snapshot& lights);

}  // namespace gridlight::lights
