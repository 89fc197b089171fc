// The plain solver of beams that a BeamFault adjusts. It serves faulty runs alone.
#pragma once

#include <cstdint>
#include <vector>

#include "base/job.hpp"
#include "beams/entry.hpp"
#include "check/fault.hpp"
#include "lights/board.hpp"

namespace gridlight::check {

inline beams::Tile with_mirrors_swapped(beams::Tile tile) {
  return tile == beams::Tile::slash || tile == beams::Tile::backslash ? beams::turned(tile) : tile;
}

/// When a walk first energized each tile.
struct Trace {
  static constexpr std::uint32_t never = BeamFault::no_limit;

  Size size;
  std::vector<std::uint32_t> first_steps;  ///< in reading order; 0 if left over from an earlier entry
  std::uint32_t last_step = 0;

  std::uint32_t first_step(Point tile) const { return first_steps[tile.y * size.width + tile.x]; }
  lights::Board map_at(std::uint64_t step, const Job& job) const;
};

class BeamWalker {
 public:
  BeamWalker(const beams::Floor& floor, const BeamFault& fault);

  /// The score of an entry. What the fault keeps between entries carries over to the next call.
  std::uint64_t walk(beams::Entry entry, const Job& job) { return follow(entry, nullptr, job); }

  /// The walk from `entry`, after those from earlier entries if the fault keeps anything of them.
  Trace trace(beams::Entry entry, const Job& job) &&;

 private:
  /// A *place* numbers a cell of `reach_`.
  struct Beam {
    std::uint32_t place;
    std::uint32_t step;
    beams::Heading heading;
  };

  std::uint32_t place_of(Point p) const;
  Point tile_of(Point p) const;
  std::uint32_t key_of(std::uint32_t place) const { return keys_.empty() ? place : keys_[place]; }
  Beam moved(Beam beam, beams::Heading heading) const;
  void forget_last_entry();
  void note_in(Trace& trace, Beam beam) const;
  std::uint64_t follow(beams::Entry entry, Trace* trace, const Job& job);

  BeamFault fault_;
  Size size_;
  Box reach_;  ///< where a beam can be, with a rim of places outside
  std::array<int, 4> strides_;
  std::vector<beams::Tile> tiles_;
  std::vector<std::uint32_t> keys_;    ///< the place that each is counted as; empty if always itself
  std::vector<std::uint8_t> visited_;  ///< a bit for each heading that the fault tells apart
  std::vector<std::uint8_t> counted_;
  std::uint64_t count_ = 0;
  std::vector<Beam> waiting_;
};

}  // namespace gridlight::check
