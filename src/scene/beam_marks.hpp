// What is drawn over the beams of a floor as shapes, since it crosses tiles or is rare.
#pragma once

#include "scene/scene.hpp"
#include "scene/view.hpp"

namespace gridlight::scene {

/// From this many pixels a tile on, beams show their direction and where they end.
constexpr double smallest_close_cell = 16;

/// Whether a dot marks each splitter at which the entry's own light meets the main loop's. The view must have
/// a run.
bool shows_joins(const BeamsView& beams, double cell);

/// Adds the marks that lie in the pixels of `visible`. The view must have a run.
void add_beam_marks(const BeamsView& beams, const Projection& projection, const Rect& visible, Scene& scene);

}  // namespace gridlight::scene
