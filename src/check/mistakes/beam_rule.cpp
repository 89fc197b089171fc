#include "check/mistakes/beam_rule.hpp"

#include <algorithm>

namespace gridlight::check {

std::uint64_t Light::energized() const {
  // A narrow sum lets the compiler take many tiles at once. No floor has 2^32.
  std::uint32_t count = 0;
  for (const Headings headings : entered) count += headings != 0 ? 1 : 0;
  return count;
}

std::vector<Point> Light::energized_places() const {
  std::vector<Point> places;
  const Headings* headings = entered.data();
  for (int y = box.top; y < box.bottom; ++y)
    for (int x = box.left; x < box.right; ++x)
      if (*headings++ != 0) places.push_back({x, y});
  return places;
}

/// Kahn's method: take away each beam to which no other leads. What remains lies on a loop or behind one.
bool has_loop(const Light& light) {
  const auto for_each_next = [&](Beam beam, auto visit) {
    for (const beams::Heading heading : beams::all_headings) {
      const Beam next = {beam.tile + unit_vector(heading), heading};
      if ((right_ways(light.floor->at(beam.tile), beam.heading) & only(heading)) != 0 &&
          light.box.contains(next.tile))
        visit(next);
    }
  };
  std::vector<std::array<std::uint8_t, 4>> sources(light.entered.size());
  const auto sources_of = [&](Beam beam) -> auto& {
    return sources[light.index_of(beam.tile)][index_of(beam.heading)];
  };

  std::size_t remaining = 0;
  for (const Point tile : light.energized_places()) {
    for (const beams::Heading heading : beams::all_headings) {
      if ((light.at(tile) & only(heading)) == 0) continue;
      ++remaining;
      for_each_next({tile, heading}, [&](Beam next) { ++sources_of(next); });
    }
  }
  for (std::vector<Beam> free = {light.start}; !free.empty(); --remaining) {
    const Beam beam = free.back();
    free.pop_back();
    for_each_next(beam, [&](Beam next) {
      if (--sources_of(next) == 0) free.push_back(next);
    });
  }
  return remaining > 0;
}

}  // namespace gridlight::check
