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
  float energized_at(double step) const {
    if (step < first_step) return 0;
    const double done = step >= last_step ? 1 : (step - first_step + 1) / (last_step - first_step + 1);
    return static_cast<float>(done * energized * (1.0 / 255));
  }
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
    if (side == 1) return block_of_one(place);
    return side >= overview_.finest_side() ? overview_.at(side, place) : survey(side, place);
  }

 private:
  BeamsRun(beams::Arrivals arrivals, const Job& job);

  TileBlock block_of_one(Point tile) const {
    const std::uint32_t step = arrivals_.first_step(tile);
    const auto all_if = [](bool is_so) { return static_cast<std::uint8_t>(is_so ? 255 : 0); };
    return {step > 0 ? step : TileBlock::never, step, all_if(step > 0),
            all_if(arrivals_.floor().at(tile) != beams::Tile::empty)};
  }
  TileBlock survey(int side, Point place) const;

  beams::Arrivals arrivals_;
  Pyramid<TileBlock> overview_;
};

}  // namespace gridlight::scene
