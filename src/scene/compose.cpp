#include "scene/compose.hpp"

#include <algorithm>
#include <cmath>

#include "scene/beam_marks.hpp"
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

/// A stuck corner is a speck on a large board, so it gets a bracket outside.
void add_brackets(const LightsView& lights, const Framing& framing, Scene& scene) {
  if (!lights.bounds) return;
  const Rect board = framing.projection.to_pixels(Rect::of(Box::at({}, *lights.bounds)));
  const auto corners = lights::corner_lights(*lights.bounds);
  for (const Point corner : corners) {
    const Vec outwards = {corner.x == 0 ? -1 : 1, corner.y == 0 ? -1 : 1};
    const Vec tip = board.centre() + outwards * (board.size() / 2.0 + 4 * framing.scale);
    if (!std::ranges::binary_search(lights.stuck, corner) ||
        !framing.viewport.grown(6 * framing.scale).contains(tip))
      continue;
    const Vec arms = -outwards * glm::min(Vec(24 * framing.scale), board.size() / 2.0);
    for (const Vec arm : {Vec(arms.x, 0), Vec(0, arms.y)})
      scene.shapes.push_back(line(tip, tip + arm, 2.5 * framing.scale, {scene.theme->stuck, 1}));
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
  Scene scene{part, &theme, grid_layer(view, theme, framing.projection, area), {}, {}};
  if (const auto* beams = std::get_if<BeamsView>(&view.grid)) {
    if (scene.grid.look == Look::beams && beams->run)
      add_beam_marks(*beams, framing.projection, visible, scene);
    add_path(beams->path, framing, visible, scene);
    if (framing.has_margin) strip_of(view, framing)->draw(*beams, framing.has_scores, scene);
  } else if (framing.has_margin) {
    add_brackets(std::get<LightsView>(view.grid), framing, scene);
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
