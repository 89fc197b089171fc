#pragma once

#include <array>
#include <cstdint>

#include "beams/arrivals.hpp"
#include "beams/main_loop.hpp"
#include "scene/bitmap.hpp"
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

/// The main loop of a floor, ready to be drawn at any zoom.
struct Loop {
  Loop(beams::Floor its_floor, const Job& job);

  beams::Floor floor;
  beams::MainLoop main;
  Bitmap tiles;  ///< that it passes
};

/// Light from one entry, ready to be drawn at any time and any zoom.
class BeamsRun {
 public:
  BeamsRun(const beams::Floor& floor, beams::Entry entry, const Job& job = {})
      : BeamsRun({floor, entry, job.part(0, 0.8)}, job.part(0.8, 1)) {}

  /// Only the entry's own light: all of it if it misses the main loop, and otherwise what the loop lacks.
  BeamsRun(const Loop& loop, beams::Entry entry, const Job& job)
      : BeamsRun({loop.floor, entry, loop.main, job.part(0, 0.8)}, job.part(0.8, 1)) {}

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
