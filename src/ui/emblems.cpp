#include "ui/emblems.hpp"

#include <array>

#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

using scene::Vec;

constexpr int cells_a_side = 5;

void draw_beam(ImDrawList& paint, const scene::Projection& cells) {
  const auto stroke = [&](std::initializer_list<Vec> corners, ImU32 colour, double width) {
    for (const Vec corner : corners) paint.PathLineTo(to_imgui(cells.to_pixel(corner)));
    paint.PathStroke(colour, 0, static_cast<float>(width * cells.cell));
  };
  for (const auto& [colour, width] :
       {std::pair(packed(theme().light, 0.3F), 0.7), std::pair(packed(theme().light), 0.2)}) {
    stroke({{0, 2.5}, {2, 2.5}}, colour, width);
    stroke({{5, 1}, {2, 1}, {2, 4}, {3.8, 4}, {3.8, 2.5}, {5, 2.5}}, colour, width);
  }
  stroke({{2, 2}, {2, 3}}, packed(theme().splitter), 0.32);
  for (const auto& [centre, slope] :
       {std::pair(Vec(2, 1), -1), {{2, 4}, 1}, {{3.8, 4}, -1}, {{3.8, 2.5}, -1}})
    stroke({centre - 0.42 * Vec(1, slope), centre + 0.42 * Vec(1, slope)}, packed(theme().mirror), 0.2);
}

void draw_glider(ImDrawList& paint, const scene::Projection& cells) {
  constexpr std::array<Point, 5> glider = {{{2, 1}, {3, 2}, {1, 3}, {2, 3}, {3, 3}}};
  const auto disc = [&](Point cell, ImU32 colour, double radius) {
    paint.AddCircleFilled(to_imgui(cells.to_pixel(scene::to_vec(cell) + 0.5)),
                          static_cast<float>(radius * cells.cell), colour);
  };
  for (int y = 0; y < cells_a_side; ++y)
    for (int x = 0; x < cells_a_side; ++x) disc({x, y}, packed(theme().control), 0.26);
  for (const Point light : glider) disc(light, packed(theme().light, 0.3F), 0.62);
  for (const Point light : glider) {
    disc(light, packed(theme().light), 0.38);
    disc(light, packed(theme().hot), 0.18);
  }
}

}  // namespace

void draw_emblem(Kind kind, const scene::Rect& place) {
  ImDrawList& paint = *ImGui::GetWindowDrawList();
  paint.AddRectFilled(to_imgui(place.min), to_imgui(place.max), packed(theme().ground), px(7));
  const scene::Projection cells = {place.min, place.size().x / cells_a_side};
  kind == Kind::beams ? draw_beam(paint, cells) : draw_glider(paint, cells);
}

}  // namespace gridlight::ui
