#pragma once

#include <optional>

#include "scene/scene.hpp"
#include "scene/score_strip.hpp"
#include "scene/view.hpp"

namespace gridlight::scene {

/// How a view is looked at.
struct Framing {
  Projection projection;
  Rect viewport;           ///< the pixels that the grid may cover; the strip lies outside them
  double scale = 1;        ///< of all that is not the grid
  bool has_margin = true;  ///< for the strip, or for the brackets of stuck corners
  bool has_scores = true;  ///< otherwise the strip has only its arrows

  Rect cells_in_sight() const {
    return {projection.to_cells(viewport.min), projection.to_cells(viewport.max)};
  }
};

/// The scene for the pixels of `part`. It costs what those show, not what the grid holds.
Scene compose(const View& view, const Framing& framing, const Theme& theme, Box part);

/// Nothing for lights.
std::optional<ScoreStrip> strip_of(const View& view, const Framing& framing);

/// The cell that is drawn at `pixel`, if any.
std::optional<Point> cell_at(const View& view, const Framing& framing, Vec pixel);

}  // namespace gridlight::scene
