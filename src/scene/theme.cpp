#include "scene/theme.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/common.hpp>

#include "base/error.hpp"
#include "base/text.hpp"

namespace gridlight::scene {
namespace {

Colour rgb(unsigned hex) { return Colour(hex >> 16, hex >> 8 & 0xFF, hex & 0xFF) / 255.0F; }

Ramp ramp(const std::array<unsigned, 6>& stops) {
  Ramp colours;
  std::ranges::transform(stops, colours.begin(), rgb);
  return colours;
}

Colour along(const Ramp& stops, float share) {
  const float place = std::clamp(share, 0.0F, 1.0F) * static_cast<float>(stops.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  return glm::mix(stops[stop], stops[stop + 1], place - static_cast<float>(stop));
}

Theme dark() {
  return {.name = "dark",
          .label = "Dark",
          .background = rgb(0x0b0c10),
          .panel = rgb(0x14161c),
          .control = rgb(0x22252e),
          .text = rgb(0xece9e2),
          .muted = rgb(0x9196a3),
          .accent = rgb(0xffb347),
          .danger = rgb(0xff7b72),
          .ground = rgb(0x0e0f16),
          .socket = rgb(0x1c1e2a),
          .mirror = rgb(0xd5deee),
          .splitter = rgb(0x7fc8e8),
          .light = rgb(0xffa62e),
          .hot = rgb(0xfff8e6),
          .stuck = rgb(0x5eead4),
          .highlight = rgb(0x4cc9f0),
          .extra = rgb(0xff5c9a),
          .loop = rgb(0xe0962e),
          .beyond_loop = rgb(0x4a5fb4),
          .added = rgb(0x7dffdc),
          .astray = rgb(0xf3dcff),
          .trail = rgb(0x521f5c),
          .put_out = rgb(0xff5c9a),
          .glow = 1,
          .score_ramp = ramp({0x262a38, 0x343a4d, 0x454d63, 0x5a647d, 0x7c879f, 0xb4bdd0}),
          .time_ramp = ramp({0xfff9dc, 0xffcb45, 0xff7a3d, 0xf02f95, 0x9440ee, 0x3562f2}),
          .age_ramp = ramp({0xffeba6, 0xffb030, 0xff6f52, 0xf24fb4, 0x9a6bff, 0x45a2ff})};
}

Theme light() {
  return {.name = "light",
          .label = "Light",
          .background = rgb(0xe7e2d7),
          .panel = rgb(0xf4f1ea),
          .control = rgb(0xe2dccf),
          .text = rgb(0x24211d),
          .muted = rgb(0x6b655b),
          .accent = rgb(0xb84a00),
          .danger = rgb(0xb3261e),
          .ground = rgb(0xfffdf9),
          .socket = rgb(0xebe6dc),
          .mirror = rgb(0x262b38),
          .splitter = rgb(0x16628c),
          .light = rgb(0xe2620a),
          .hot = rgb(0xb81d13),
          .stuck = rgb(0x0b857a),
          .highlight = rgb(0x1273d4),
          .extra = rgb(0xc2187a),
          .loop = rgb(0xe8861a),
          .beyond_loop = rgb(0x8fa6dc),
          .added = rgb(0x005c52),
          .astray = rgb(0x6a1b9a),
          .trail = rgb(0xf0bfd2),
          .put_out = rgb(0xc2187a),
          .glow = 0.35F,
          .score_ramp = ramp({0xd3ccbd, 0xc0b9ab, 0xa9a397, 0x8f8a81, 0x716d67, 0x4a4743}),
          .time_ramp = ramp({0x3d1400, 0xb83c06, 0xf07814, 0xe0348c, 0x9a55e6, 0x5b9cf5}),
          .age_ramp = ramp({0xf26b0f, 0xe04420, 0xcc2258, 0x9c1f96, 0x5a33b8, 0x1a55b0})};
}

/// Blue against yellow, which the common kinds of colour blindness keep apart, and ramps that only darken.
Theme colour_blind() {
  Theme theme = dark();
  theme.name = "colour-blind";
  theme.label = "Colour-blind safe";
  theme.accent = theme.light = rgb(0xf0d93c);
  theme.danger = rgb(0xffa057);
  theme.splitter = theme.stuck = rgb(0x56b4e9);
  theme.highlight = rgb(0x3d9bff);
  theme.extra = rgb(0xffffff);
  theme.loop = rgb(0xd9a11e);
  theme.beyond_loop = rgb(0x3568c0);
  theme.added = rgb(0xffffff);
  theme.astray = rgb(0x8fd6ff);
  theme.trail = rgb(0x1f3568);
  theme.put_out = rgb(0xffb02e);
  theme.time_ramp = ramp({0xffffff, 0xffe94d, 0xe8a92a, 0x8fb4d0, 0x3d8ef0, 0x2a52d4});
  theme.age_ramp = ramp({0xffffe0, 0xffe94d, 0xf0b63a, 0xb4bcb4, 0x6cb0f0, 0x3d8bff});
  return theme;
}

}  // namespace

Colour Theme::score_colour(float rank) const { return along(score_ramp, rank); }
Colour Theme::time_colour(float rank) const { return along(time_ramp, rank); }
Colour Theme::age_colour(float age) const { return along(age_ramp, age); }

std::span<const Theme> themes() {
  static const std::array all = {dark(), light(), colour_blind()};
  return all;
}

const Theme& theme_named(std::string_view name) {
  for (const Theme& theme : themes())
    if (theme.name == name || (name == "color-blind" && theme.name == "colour-blind")) return theme;
  throw Error(fmt::format("there is no theme '{}'; use dark, light or colour-blind", printable(name, 40)));
}

}  // namespace gridlight::scene
