// Light over time. It moves a tile a step, and reaches the entry's tile at step 1.
//
//       |           |
//     --+--       --/ ,--      A tile has two *channels*: its two axes, or a mirror's two faces. One
//       |             |        breadth-first pass stores when light first enters each, and its heading.
//
// The picture at any step is then a threshold on those times, and seeking backwards is free. A beam stops at
// a channel that is lit already: whichever way it goes, other light has been ahead of it.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "base/buffer.hpp"
#include "base/job.hpp"
#include "beams/entry.hpp"
#include "beams/floor.hpp"

namespace gridlight::beams {

class MainLoop;

struct Arrival {
  std::uint32_t step = 0;
  Heading heading = Heading::right;
};

/// The light between a tile's centre and one of its sides.
struct HalfBeam {
  std::uint32_t step = 0;  ///< when it is at the centre
  bool inwards = false;
};

class Arrivals {
 public:
  Arrivals(Floor floor, Entry entry, const Job& job = {}) : Arrivals(std::move(floor), entry, nullptr, job) {}

  /// Of an entry that reaches `loop`, only the light that the loop lacks, which is seldom much.
  Arrivals(Floor floor, Entry entry, const MainLoop& loop, const Job& job)
      : Arrivals(std::move(floor), entry, &loop, job) {}

  const Floor& floor() const { return floor_; }
  Entry entry() const { return entry_; }
  std::uint32_t last_step() const { return static_cast<std::uint32_t>(energized_.size() - 1); }
  std::uint32_t energized_at(std::uint64_t step) const {
    return energized_[std::min<std::uint64_t>(step, last_step())];
  }

  /// The first at which so many tiles are energized.
  std::uint32_t step_that_energizes(std::uint32_t tiles) const;

  /// No tile outside it is energized.
  Box bounds() const { return bounds_; }

  /// Keeps the order of times, but wraps 0, which stands for never, round to the latest. That spares a branch
  /// for each tile that is drawn.
  static std::uint32_t never_last(std::uint32_t time) { return time - 1; }

  /// The step at which a tile is first energized; 0 if never.
  std::uint32_t first_step(Point tile) const { return earliest(tile) >> 2; }
  bool is_energized(Point tile, std::uint64_t step) const {
    return never_last(first_step(tile)) < std::min<std::uint64_t>(step, last_step());
  }
  /// Whether light enters one of a tile's channels at just this step.
  bool is_reached_at(Point tile, std::uint32_t step) const {
    const auto [a, b] = channels_[index_of(tile)];
    return step > 0 && (a >> 2 == step || b >> 2 == step);
  }
  std::optional<Arrival> first_arrival(Point tile) const;

  /// `side` is the heading from the centre to that side.
  std::optional<HalfBeam> half_beam(Point tile, Heading side) const;

  /// The step at which a beam that comes in by `side` would reach the centre, if it ends there because light
  /// has been ahead of it: on the flat side of a splitter that is lit, or head-on against another beam.
  std::optional<std::uint32_t> end_at(Point tile, Heading side) const;

  /// The tiles at which the first light to reach `tile` turned, from just outside the entry to `tile`.
  std::vector<Point> path_to(Point tile) const;

 private:
  /// step << 2 | heading for each channel, or 0.
  using Channels = std::array<std::uint32_t, 2>;

  Arrivals(Floor floor, Entry entry, const MainLoop* loop, const Job& job);

  std::size_t index_of(Point tile) const { return std::size_t{1} * tile.y * floor_.size().width + tile.x; }
  std::uint32_t earliest(Point tile) const {
    const auto [a, b] = channels_[index_of(tile)];
    return std::min(never_last(a), never_last(b)) + 1;  // wraps never back to 0
  }
  std::optional<Arrival> arrival_through(Point tile, Heading side) const;

  Floor floor_;
  Entry entry_;
  Box bounds_;
  Buffer<Channels> channels_;
  std::vector<std::uint32_t> energized_;  ///< by step
};

}  // namespace gridlight::beams
