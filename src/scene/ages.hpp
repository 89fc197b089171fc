#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "lights/replay.hpp"
#include "scene/bitmap.hpp"

namespace gridlight::scene {

/// How long ago each light came on or went off. Before step 0, all are off.
class Ages {
 public:
  static constexpr int longest_memory = 15;

  /// From the lights of successive steps, of which the last is the present.
  Ages(const std::deque<lights::Snapshot>& past, int memory, const Job& job);

  /// How many steps it looks back.
  int memory() const { return memory_; }

  /// 0 for a light that has changed at this step, and memory() for one that has not changed for that long.
  int at(Point cell) const {
    const Point place = cell - corner_;
    int freshness = 0;
    if (!freshness_.front().size().contains(place)) return memory_;
    for (const BitGrid& bits : freshness_) freshness = 2 * freshness + (bits.at(place) ? 1 : 0);
    return memory_ - freshness;
  }

  /// The lights that have come on at this step, in blocks that match those of the present.
  const Bitmap& born() const { return born_; }

 private:
  int memory_;
  Point corner_;
  std::vector<BitGrid> freshness_;  ///< the bits of memory_ - age, the highest first
  Bitmap born_;
};

/// Keeps the last few steps of a run. Of a huge board it keeps fewer, down to one step before the present.
class RecentSteps {
 public:
  /// Moves on, or back, to `step`.
  void go_to(std::uint64_t step, lights::Replay& replay, const Job& job);

  const lights::Snapshot& present() const { return past_.back(); }
  Ages ages(const Job& job) const { return {past_, memory_for(present().board), job}; }

 private:
  static int memory_for(const BitGrid& board);

  std::deque<lights::Snapshot> past_;
  std::uint64_t next_step_ = 0;  ///< after the last of `past_`
};

}  // namespace gridlight::scene
