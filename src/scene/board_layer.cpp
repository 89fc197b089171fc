#include "scene/glow.hpp"
#include "scene/grid_layer.hpp"
#include "scene/light_paints.hpp"

namespace gridlight::scene {
namespace {

/// Nothing once the lights have faded in.
std::optional<LightPainter> painter_of_before(const LightsView& lights, const Theme& theme) {
  if (!lights.before || lights.fade >= 1) return std::nullopt;
  return LightPainter(*lights.before, lights.shading_before, theme);
}

/// Calls `visit(index)` for each texel that has a stuck light.
void each_stuck(const LightsView& lights, const Sampling& sampling, auto visit) {
  for (const Point light : lights.stuck) {
    const Point offset = light - sampling.first;
    const Point texel = {offset.x / sampling.side, offset.y / sampling.side};
    if (offset.x >= 0 && offset.y >= 0 && sampling.size.contains(texel))
      visit(texel.y * sampling.size.width + texel.x);
  }
}

}  // namespace

void fill_lights(const View& view, const Theme& theme, const Sampling& sampling, GridLayer& layer) {
  const auto& lights = std::get<LightsView>(view.grid);
  layer.look = Look::lights;
  layer.paints_size = sampling.size;
  layer.paints.resize(sampling.size.area());
  layer.cells.resize(sampling.size.area());

  const LightPainter now(*lights.now, lights.shading, theme);
  const auto before = painter_of_before(lights, theme);
  Glow glow(sampling.size);
  sampling.each([&](Point /*texel*/, std::size_t index, Point cell) {
    const LightPaint paint =
        before ? mix(before->paint_at(cell), now.paint_at(cell), lights.fade) : now.paint_at(cell);
    layer.paints[index] = to_texel(paint.colour, paint.radius);
    layer.cells[index] = {to_byte(paint.on), 0, to_byte(paint.ring), mark_of(view, 1, cell)};
    glow.add(index, paint.colour, paint.glow);
  });
  layer.glow = glow.blurred();
  each_stuck(lights, sampling, [&](std::size_t index) {
    layer.paints[index] = to_texel(theme.stuck, 0.37F);
    layer.cells[index][1] = 255;
  });
}

void fill_light_blocks(const View& view, const Theme& theme, const Sampling& sampling, GridLayer& layer) {
  const auto& lights = std::get<LightsView>(view.grid);
  layer.paints_size = sampling.size;
  layer.paints.resize(sampling.size.area());

  const LightPainter now(*lights.now, lights.shading, theme);
  const auto before = painter_of_before(lights, theme);
  sampling.each([&](Point /*texel*/, std::size_t index, Point cell) {
    if (lights.bounds) cell = clamped(cell, *lights.bounds);
    Colour colour = now.block_colour(sampling.side, cell);
    if (before) colour = glm::mix(before->block_colour(sampling.side, cell), colour, lights.fade);
    layer.paints[index] = to_texel(mark_of(view, sampling.side, cell) != 0 ? theme.highlight : colour);
  });
  each_stuck(lights, sampling, [&](std::size_t index) { layer.paints[index] = to_texel(theme.stuck); });
}

}  // namespace gridlight::scene
