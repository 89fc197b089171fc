// The colourings of a floor.
#pragma once

#include <optional>

#include "scene/theme.hpp"
#include "scene/view.hpp"

namespace gridlight::scene {

struct BeamPaint {
  Colour colour{0};
  /// From 0 to 1. A heavier beam is wider, glows more, and lies on top.
  float weight = 0;
};

/// The beam between a tile's centre and one of its sides.
struct Stroke {
  beams::HalfBeam beam;
  BeamPaint paint;
  bool is_run = true;  ///< otherwise it is there at every step
};

class BeamPainter {
 public:
  /// The view must have a run, and both must outlive this.
  BeamPainter(const BeamsView& view, const Theme& theme);

  /// Whether any side of the tile may have a stroke.
  bool may_paint(Point tile) const;
  std::optional<Stroke> stroke_at(Point tile, beams::Heading side) const;

  /// What is seen from afar of the block of tiles at `place`, of which `block` is the run's summary.
  Colour block_colour(int side, Point place, const TileBlock& block) const;

  /// With the `loop` colouring: what an entry lights on its way, as the previewed one or the run's.
  Colour colour_of_own(const BeamsRun& run) const;

 private:
  BeamPaint paint_by_time(std::uint32_t step) const;
  std::optional<Stroke> stroke_by_loop(Point tile, beams::Heading side,
                                       std::optional<beams::HalfBeam> beam) const;

  const BeamsView& view_;
  const Theme& theme_;
  double ranks_a_tile_;
  std::array<BeamPaint, 256> by_rank_;
  bool run_reaches_loop_ = false;
  BeamPaint own_;
  BeamPaint previewed_;
};

/// The main loop where no light has come to it.
Colour colour_of_dark_loop(const Theme& theme);
/// The run's own light while another entry is previewed.
Colour behind_preview(Colour own, const Theme& theme);

}  // namespace gridlight::scene
