#include "picture/caption.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/text.hpp"
#include "render/font.hpp"

namespace gridlight::picture {
namespace {

using scene::Rect;
using scene::Vec;

constexpr std::size_t longest_title = 100;

/// Sets text and shapes in a part of the page, by measures at a scale of 1.
struct Typesetter {
  Vec corner;
  double width;
  double scale;
  scene::Scene& scene;

  Typesetter(const Rect& place, double its_scale, scene::Scene& its_scene)
      : corner(place.min), width(place.size().x / its_scale), scale(its_scale), scene(its_scene) {}

  Vec at(double x, double y) const { return glm::round(corner + Vec(x, y) * scale); }

  /// `label` comes with its place, size and room at a scale of 1.
  void write(scene::Label label) const {
    label.baseline = at(label.baseline.x, label.baseline.y);
    label.size = static_cast<int>(std::lround(label.size * scale));
    label.room = label.room.value_or(width) * scale;
    scene.labels.push_back(std::move(label));
  }

  Typesetter part(double left, double top, double its_width) const {
    return {{at(left, top), at(left + its_width, top)}, scale, scene};
  }
};

void add_ramp(const scene::LegendRamp& ramp, const Typesetter& column) {
  const scene::Colour ink = column.scene.theme->muted;
  column.write({ramp.title, {0, 9}, 0, 12, false, ink});
  const double swatch = column.width / static_cast<double>(ramp.colours.size());
  for (int i = 0; i < std::ssize(ramp.colours); ++i)
    column.scene.shapes.push_back(
        scene::rectangle({column.at(i * swatch, 16), column.at((i + 1) * swatch, 22)}, {ramp.colours[i], 1}));
  const auto gaps = static_cast<double>(ramp.ticks.size() - 1);
  for (int i = 0; i < std::ssize(ramp.ticks); ++i)
    column.write({ramp.ticks[i],
                  {i / gaps * column.width, 36},
                  i / gaps,
                  11,
                  false,
                  ink,
                  column.width / (gaps + 0.8)});
}

void add_key(const scene::LegendKey& key, const Typesetter& row) {
  row.scene.shapes.push_back(key.shape(row.at(7, 5), row.scale));
  row.write({key.text, {22, 9}, 0, 12, false, row.scene.theme->muted, row.width - 22});
}

/// In three columns, each of which holds a ramp or some keys.
void add_legend(const scene::Legend& legend, const Typesetter& place) {
  constexpr double gap = 20;
  constexpr double height = 51;
  const int keys_a_column =
      std::max(divide_up(static_cast<int>(legend.keys.size()), 3 - static_cast<int>(legend.ramps.size())), 3);
  const double width = (place.width - 2 * gap) / 3;
  const auto part = [&](std::ptrdiff_t column, double top) {
    return place.part(static_cast<double>(column) * (width + gap), top, width);
  };
  for (int i = 0; i < std::ssize(legend.ramps); ++i) add_ramp(legend.ramps[i], part(i, 0));
  for (int i = 0; i < std::ssize(legend.keys); ++i)
    add_key(legend.keys[i],
            part(std::ssize(legend.ramps) + i / keys_a_column, i % keys_a_column * height / keys_a_column));
}

}  // namespace

std::optional<std::string> objection_to_title(const std::string& title) {
  if (count_characters(title) > longest_title)
    return fmt::format("a title may have up to {} characters", longest_title);
  const render::Font font(render::Face::bold);
  for (std::string_view rest = title; !rest.empty();)
    if (const std::string_view character = take_character(rest);
        printable(character) != character || !font.has(character))
      return fmt::format("the title's font has no '{}'; leave that out", printable(character));
  return std::nullopt;
}

void add_title(const std::string& title, const Rect& place, double scale, scene::Scene& scene) {
  Typesetter(place, scale, scene).write({title, {0, 16}, 0, 18, true, scene.theme->text});
}

void add_footer(const Shot& shot, const scene::Legend& legend, const Rect& place, double scale,
                scene::Scene& scene) {
  const Typesetter footer(place, scale, scene);
  const double half = footer.width / 2 - 6;
  footer.write({shot.headline, {0, 26}, 0, 21, true, scene.theme->text, half});
  footer.write({shot.details, {footer.width, 26}, 1, 13, false, scene.theme->muted, half});
  footer.write({legend.sentence, {0, 48}, 0, 13, false, scene.theme->text});
  add_legend(legend, footer.part(0, 62, footer.width));
}

}  // namespace gridlight::picture
