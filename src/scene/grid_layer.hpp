#pragma once

#include "scene/scene.hpp"
#include "scene/view.hpp"

namespace gridlight::scene {

/// The textures for the pixels of `area`: a texel for each cell, or for each block of cells when those are
/// small.
GridLayer grid_layer(const View& view, const Projection& projection, const Rect& area);

}  // namespace gridlight::scene
