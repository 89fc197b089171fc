#include "scene/beam_marks.hpp"

#include <algorithm>
#include <cmath>

#include "scene/beam_paints.hpp"

namespace gridlight::scene {
namespace {

using beams::Heading;

/// Puts marks on the way from one tile's centre to one of its sides. Distances are in tiles.
struct Ray {
  Vec centre;
  Vec way;
  double cell;

  Ray(Point tile, Heading side, const Projection& projection)
      : centre(projection.to_pixel(to_vec(tile) + 0.5)),
        way(to_vec(unit_vector(side))),
        cell(projection.cell) {}

  Vec at(double distance) const { return centre + way * distance * cell; }
};

void add_spark(const Ray& ray, double distance, Colour colour, float heat, Scene& scene) {
  const double size = std::max(ray.cell * 0.11, 1.3);
  Shape glow = circle(ray.at(distance), 2.4 * size, {colour, 0.7F * heat});
  glow.blur = 6 * size;
  scene.shapes.push_back(glow);
  scene.shapes.push_back(circle(ray.at(distance), size, {scene.theme->hot, heat}));
}

void add_arrowhead(const Ray& ray, double distance, Colour colour, Scene& scene) {
  const double wing = 0.17;
  const Vec aside = Vec(ray.way.y, ray.way.x) * wing * ray.cell;
  for (const Vec end : {ray.at(distance - wing) + aside, ray.at(distance - wing) - aside})
    scene.shapes.push_back(line(ray.at(distance), end, std::max(0.06 * ray.cell, 1.3), {colour, 1}));
}

void add_end(const Ray& ray, double distance, Scene& scene) {
  Shape mark = circle(ray.at(distance), std::max(0.13 * ray.cell, 2.8), {scene.theme->ground, 1});
  scene.shapes.push_back(mark);
  mark.colour = {scene.theme->text, 1};
  mark.stroke = std::max(0.05 * ray.cell, 1.3);
  scene.shapes.push_back(mark);
}

void add_heads(const BeamsView& beams, const BeamPainter& painter, Point tile, const Projection& projection,
               Scene& scene) {
  const auto step = static_cast<std::uint32_t>(std::lround(beams.time));
  if (!beams.with_light([&](const auto& light) { return light.is_reached_at(tile, step); })) return;
  const double past_centre = beams.time - step;
  for (const Heading side : beams::all_headings) {
    const auto stroke = painter.stroke_at(tile, side);
    if (stroke && stroke->is_run && stroke->beam.step == step && stroke->beam.inwards == (past_centre <= 0))
      add_spark({tile, side, projection}, std::abs(past_centre), stroke->paint.colour, beams.heat, scene);
  }
}

void add_directions(const BeamsView& beams, const BeamPainter& painter, Point tile,
                    const Projection& projection, Scene& scene) {
  constexpr int tiles_between_arrowheads = 3;
  constexpr double out = 0.46;
  if ((tile.x + tile.y) % tiles_between_arrowheads != 0 || !painter.may_paint(tile)) return;
  for (const Heading side : beams::all_headings) {
    const auto stroke = painter.stroke_at(tile, side);
    if (stroke && stroke->is_run && !stroke->beam.inwards && beams.time >= stroke->beam.step + out)
      add_arrowhead({tile, side, projection}, out, stroke->paint.colour, scene);
  }
}

void add_ends(const BeamsView& beams, Point tile, const Projection& projection, Scene& scene) {
  for (const Heading side : beams::all_headings) {
    const auto step = beams.run->arrivals().end_at(tile, side);
    const double distance = splits(beams.floor.at(tile), side) ? 0.28 : 0.5;
    if (step && beams.time >= *step - distance) add_end({tile, side, projection}, distance, scene);
  }
}

/// Otherwise the entry's own light would seem to stop in mid-air.
void add_join(const BeamsView& beams, Point tile, const Projection& projection, Scene& scene) {
  const beams::Arrivals& own = beams.own->arrivals();
  if (own.first_step(tile) == 0) return;
  const beams::MainLoop& loop = beams.loop->main;
  bool arrives = false;
  bool is_lit_by_loop = false;
  for (const Heading side : beams::all_headings) {
    const bool is_apart = loop.role_of(tile, side) == beams::Role::apart;
    const auto beam = own.half_beam(tile, side);
    if (!splits(beams.floor.at(tile), side)) {
      is_lit_by_loop |= !is_apart;
    } else if (is_apart && beam && beam->inwards && beams.time >= beam->step) {
      arrives = true;
    }
  }
  if (!arrives || !is_lit_by_loop) return;
  const Vec centre = projection.to_pixel(to_vec(tile) + 0.5);
  const double radius = std::max(0.2 * projection.cell, std::min(0.6 * projection.cell, 4.5));
  scene.shapes.push_back(circle(centre, 1.3 * radius, {scene.theme->ground, 1}));
  scene.shapes.push_back(circle(centre, radius, {scene.theme->added, 1}));
}

}  // namespace

bool shows_joins(const BeamsView& beams, double cell) {
  return beams.loop && !beams.preview && cell >= smallest_detailed_cell &&
         beams.loop->main.is_reached_from(beams.run->arrivals().entry());
}

void add_beam_marks(const BeamsView& beams, const Projection& projection, const Rect& visible, Scene& scene) {
  const Rect area = visible.clipped_to(Rect::of(scene.part));
  const glm::ivec2 first = projection.to_cells(area.min) - 2.0;
  const glm::ivec2 end = projection.to_cells(area.max) + 3.0;
  const Box tiles = Box{first.x, first.y, end.x, end.y}.clipped_to(Box::at({}, beams.floor.size()));
  const auto each_tile = [&](auto add) {
    for (int y = tiles.top; y < tiles.bottom; ++y)
      for (int x = tiles.left; x < tiles.right; ++x) add(Point{x, y});
  };
  const BeamPainter painter(beams, *scene.theme);
  const auto earlier_shapes = std::ssize(scene.shapes);
  if (projection.cell >= smallest_close_cell) {
    each_tile([&](Point tile) { add_directions(beams, painter, tile, projection, scene); });
    // A faulty run ends its beams by rules of its own.
    if (!beams.faulty) each_tile([&](Point tile) { add_ends(beams, tile, projection, scene); });
  }
  if (shows_joins(beams, projection.cell))
    each_tile([&](Point tile) { add_join(beams, tile, projection, scene); });
  if (beams.heat > 0 && beams.time < after_the_end)
    each_tile([&](Point tile) { add_heads(beams, painter, tile, projection, scene); });
  const auto is_out_of_sight = [&](const Shape& mark) { return !visible.contains(mark.centre); };
  scene.shapes.erase(
      std::remove_if(scene.shapes.begin() + earlier_shapes, scene.shapes.end(), is_out_of_sight),
      scene.shapes.end());
}

}  // namespace gridlight::scene
