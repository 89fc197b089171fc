// The choices that a solver of lights makes. Each default is right, so a faulty rule sets only what it gets
// wrong.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "lights/setup.hpp"

namespace gridlight::check {

/// The lights as a plain program holds them, a byte each.
struct Board {
  Size size;
  Box box;                          ///< the places that are held: the board, or more if it has no edges
  std::vector<std::uint8_t> on;     ///< for each of them, row by row
  std::vector<Point> corners = {};  ///< none in Part 1

  std::size_t index_of(Point place) const {
    return std::size_t{1} * (place.y - box.top) * box.size().width + (place.x - box.left);
  }
  std::uint8_t& operator[](Point place) { return on[index_of(place)]; }
  std::uint8_t operator[](Point place) const { return on[index_of(place)]; }

  void light_corners() {
    for (const Point corner : corners) (*this)[corner] = 1;
  }
};

struct LightRule {
  using Change = std::function<void(Board&)>;
  enum class InPlace { no, by_rows, by_columns };

  std::optional<lights::Rule> rule = {};  ///< in place of the setup's
  /// How often each place of the 3 x 3 round a light counts as its neighbour.
  std::array<std::uint8_t, 9> weights = {1, 1, 1, 1, 0, 1, 1, 1, 1};
  /// Which light is read for a neighbour on an edge or just beyond it, in place of what the setup's edges
  /// say. One that is not on the board is off.
  std::function<Point(Point, Size)> reads = {};
  bool has_no_edges = false;
  InPlace in_place = InPlace::no;

  bool continues_from_part1 = false;
  std::function<std::uint64_t(std::uint64_t)> steps = std::identity{};  ///< made, by those asked for

  Change at_start = &Board::light_corners;
  Change before_step = {};
  std::function<void(Board& now, const Board& before)> after_step = [](Board& now, const Board& /*before*/) {
    now.light_corners();
  };
  Change before_count = {};
};

/// The cell of a torus that lies at a place up to one grid away.
inline Point wrapped(Point place, Size size) {
  return {(place.x + size.width) % size.width, (place.y + size.height) % size.height};
}

}  // namespace gridlight::check
