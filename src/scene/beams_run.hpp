#pragma once

#include <array>
#include <cstdint>

#include "beams/arrivals.hpp"
#include "scene/pyramid.hpp"

namespace gridlight::scene {

struct TileBlock {
  static constexpr std::uint32_t never = ~std::uint32_t{0};

  std::uint32_t first_step = never;
  std::uint32_t last_step = 0;
  // Shares of the block, in 255ths.
  std::uint8_t energized = 0;
  std::uint8_t pieces = 0;

  static TileBlock merge(const std::array<TileBlock, 4>& quarters);

  /// Exact before the first step and from the last on, and rising evenly between.
  float energized_at(double step) const;
};

/// In a sweep, what the best entry lights too fades out over this many steps. Tinting it all would strobe.
std::uint32_t sweep_reach(Size floor);

/// Light from one entry, ready to be drawn at any time and any zoom.
class BeamsRun {
 public:
  BeamsRun(const beams::Floor& floor, beams::Entry entry, const Job& job = {})
      : BeamsRun({floor, entry, job.part(0, 0.8)}, job.part(0.8, 1)) {}

  /// Only what a sweep shows of an entry over the `best` so far.
  BeamsRun(const BeamsRun& best, beams::Entry entry, const Job& job)
      : BeamsRun({best.arrivals_, entry, sweep_reach(best.arrivals_.floor().size()), job.part(0, 0.8)},
                 job.part(0.8, 1)) {}

  const beams::Arrivals& arrivals() const { return arrivals_; }
  TileBlock block(int side, Point place) const {
    return side >= overview_.finest_side() ? overview_.at(side, place) : survey(side, place);
  }

 private:
  BeamsRun(beams::Arrivals arrivals, const Job& job);

  TileBlock survey(int side, Point place) const;

  beams::Arrivals arrivals_;
  Pyramid<TileBlock> overview_;
};

}  // namespace gridlight::scene
