#include "scene/grid_layer.hpp"

#include "scene/glow.hpp"

namespace gridlight::scene {
namespace {

/// Blocks much nearer to a pixel in size would beat against the pixels.
constexpr double smallest_block_pixels = 1.4;

/// Blocks are counted from `anchor`, and there are `rim` texels more all round.
Sampling sampling_of(const Projection& projection, const Rect& area, Point anchor, double rim) {
  int side = 1;
  while (projection.cell < 1 && side * projection.cell < smallest_block_pixels) side *= 2;
  const auto blocks = [&](Vec pixel) {
    return (projection.to_cells(pixel) - to_vec(anchor)) / static_cast<double>(side);
  };
  const glm::ivec2 first = glm::floor(blocks(area.min)) - rim;
  const glm::ivec2 end = glm::ceil(blocks(area.max)) + rim;
  return {anchor + Point{first.x * side, first.y * side}, side, {end.x - first.x, end.y - first.y}};
}

}  // namespace

GridLayer grid_layer(const View& view, const Theme& theme, const Projection& projection, const Rect& area) {
  GridLayer layer;
  if (area.empty()) return layer;
  const bool is_detailed = projection.cell >= smallest_detailed_cell;
  // One texel of the rim serves the filtering.
  const Sampling sampling =
      sampling_of(projection, area, cells_of(view).corner(), is_detailed ? Glow::reach + 1 : 1);
  layer.area = area;
  layer.origin = projection.to_pixel(to_vec(sampling.first));
  layer.texel = projection.cell * sampling.side;
  layer.size = sampling.size;
  if (std::holds_alternative<BeamsView>(view.grid)) {
    (is_detailed ? fill_tiles : fill_tile_blocks)(view, theme, sampling, layer);
  } else {
    (is_detailed ? fill_lights : fill_light_blocks)(view, theme, sampling, layer);
  }
  return layer;
}

}  // namespace gridlight::scene
