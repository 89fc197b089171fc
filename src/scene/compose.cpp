#include "scene/compose.hpp"

#include <algorithm>
#include <cmath>

#include "scene/grid_layer.hpp"

namespace gridlight::scene {
namespace {

/// The grid's pixels that are in sight. An open board has no end, and a thin one is at least a pixel thick.
Rect visible_area(const View& view, const Framing& framing) {
  const auto* lights = std::get_if<LightsView>(&view.grid);
  if (lights != nullptr && !lights->bounds) return framing.viewport;
  const Rect grid = framing.projection.to_pixels(Rect::of(cells_of(view)));
  const Vec corner = glm::round(grid.min);
  return Rect{corner, glm::max(glm::round(grid.max), corner + 1.0)}.clipped_to(framing.viewport);
}

Vec centre_of(Point cell, const Projection& projection) { return projection.to_pixel(to_vec(cell) + 0.5); }

/// A spark on each beam's tip. Its glow crosses tiles, which the grid's shader does not look beyond.
void add_heads(const BeamsView& beams, const auto& light, const Projection& projection, const Rect& area,
               Scene& scene) {
  const Box floor = Box::at({}, beams.floor.size());
  const glm::ivec2 first = projection.to_cells(area.min) - 2.0;
  const glm::ivec2 end = projection.to_cells(area.max) + 3.0;
  const Box tiles = Box{first.x, first.y, end.x, end.y}.clipped_to(floor);
  const auto step = static_cast<std::uint32_t>(std::lround(beams.time));
  const double past_centre = beams.time - step;
  for (int y = tiles.top; y < tiles.bottom; ++y) {
    for (int x = tiles.left; x < tiles.right; ++x) {
      if (!light.is_reached_at({x, y}, step)) continue;
      for (const beams::Heading side : beams::all_headings) {
        const auto half = light.half_beam({x, y}, side);
        if (!half || half->step != step || half->inwards != (past_centre <= 0)) continue;
        const Vec tip = centre_of({x, y}, projection) +
                        to_vec(unit_vector(side)) * std::abs(past_centre) * projection.cell;
        const double size = std::max(projection.cell * 0.11, 1.3);
        Shape glow = circle(tip, 2.2 * size, {scene.theme->light, 0.55F * beams.heat});
        glow.blur = 5 * size;
        scene.shapes.push_back(glow);
        scene.shapes.push_back(circle(tip, size, {scene.theme->hot, beams.heat}));
      }
    }
  }
}

void add_path(const std::vector<Point>& path, const Framing& framing, const Rect& area, Scene& scene) {
  const double width = std::max(framing.projection.cell * 0.075, 2 * framing.scale);
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Vec a = centre_of(path[i - 1], framing.projection);
    const Vec b = centre_of(path[i], framing.projection);
    // Each leg runs along an axis, so clipping its box clips the leg.
    const Rect leg = Rect{glm::min(a, b), glm::max(a, b)}.clipped_to(area);
    if (leg.min.x <= leg.max.x && leg.min.y <= leg.max.y)
      scene.shapes.push_back(line(leg.min, leg.max, width, {scene.theme->highlight, 1}));
  }
}

void add_ring(Point cell, bool round, glm::vec4 colour, const Framing& framing, Scene& scene) {
  const Vec centre = centre_of(cell, framing.projection);
  if (!framing.viewport.contains(centre)) return;
  const double half = framing.projection.cell / 2 + framing.scale;
  Shape ring = circle(centre, round ? std::max(half, 10 * framing.scale) : half, colour);
  if (!round) ring.radius = half / 5;
  ring.stroke = (round ? 2 : 1.2) * framing.scale;
  scene.shapes.push_back(ring);
}

}  // namespace

Scene compose(const View& view, const Framing& framing, const Theme& theme, Box part) {
  const Rect visible = visible_area(view, framing);
  const Rect area = visible.clipped_to(Rect::of(part));
  Scene scene{part, &theme, grid_layer(view, framing.projection, area), {}, {}};
  if (const auto* beams = std::get_if<BeamsView>(&view.grid)) {
    if (scene.grid.look == Look::beams && beams->run && beams->heat > 0 && beams->time < after_the_end)
      beams->with_light(
          [&](const auto& light) { add_heads(*beams, light, framing.projection, area, scene); });
    add_path(beams->path, framing, visible, scene);
    if (framing.strip) strip_of(view, framing)->draw(*beams, scene);
  }
  if (view.focus) add_ring(*view.focus, true, {theme.text, 1}, framing, scene);
  if (view.pointer) add_ring(*view.pointer, false, {theme.text, 0.8F}, framing, scene);
  return scene;
}

std::optional<ScoreStrip> strip_of(const View& view, const Framing& framing) {
  const auto* beams = std::get_if<BeamsView>(&view.grid);
  if (beams == nullptr) return std::nullopt;
  return ScoreStrip(beams->floor.size(), framing.projection, visible_area(view, framing), framing.scale);
}

std::optional<Point> cell_at(const View& view, const Framing& framing, Vec pixel) {
  if (!visible_area(view, framing).contains(pixel)) return std::nullopt;
  const glm::ivec2 cell = glm::floor(framing.projection.to_cells(pixel));
  const auto* lights = std::get_if<LightsView>(&view.grid);
  const bool endless = lights != nullptr && !lights->bounds;
  if (!endless && !cells_of(view).size().contains({cell.x, cell.y})) return std::nullopt;
  return Point{cell.x, cell.y};
}

}  // namespace gridlight::scene
