#pragma once

#include "scene/sampling.hpp"

namespace gridlight::scene {

/// The textures for the pixels of `area`: a texel for each cell, or for each block of cells when those are
/// small. All colours are chosen here, and the shaders only give them shapes.
GridLayer grid_layer(const View& view, const Theme& theme, const Projection& projection, const Rect& area);

// Each of these fills the textures of one look.
void fill_tiles(const View& view, const Theme& theme, const Sampling& sampling, GridLayer& layer);
void fill_tile_blocks(const View& view, const Theme& theme, const Sampling& sampling, GridLayer& layer);
void fill_lights(const View& view, const Theme& theme, const Sampling& sampling, GridLayer& layer);
void fill_light_blocks(const View& view, const Theme& theme, const Sampling& sampling, GridLayer& layer);

}  // namespace gridlight::scene
