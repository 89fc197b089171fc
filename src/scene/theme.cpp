#include "scene/theme.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/common.hpp>

#include "base/error.hpp"
#include "base/text.hpp"

namespace gridlight::scene {
namespace {

Colour rgb(unsigned hex) { return Colour(hex >> 16, hex >> 8 & 0xFF, hex & 0xFF) / 255.0F; }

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
          .ground = rgb(0x111319),
          .socket = rgb(0x21242e),
          .mirror = rgb(0xd5deee),
          .splitter = rgb(0x7fc8e8),
          .wash = rgb(0xc8401a),
          .light = rgb(0xffa62e),
          .hot = rgb(0xfff8e6),
          .stuck = rgb(0x5eead4),
          .highlight = rgb(0x4cc9f0),
          .extra = rgb(0xff5c9a),
          .score_ramp = {rgb(0x2c2f4a), rgb(0x63368c), rgb(0xc2447c), rgb(0xfb8a4c), rgb(0xfff3b0)}};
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
          .wash = rgb(0xf9a03f),
          .light = rgb(0xe2620a),
          .hot = rgb(0xb81d13),
          .stuck = rgb(0x0b857a),
          .highlight = rgb(0x1273d4),
          .extra = rgb(0xc2187a),
          .score_ramp = {rgb(0xd8d1c2), rgb(0xf0b95e), rgb(0xe5713a), rgb(0xad2f62), rgb(0x3b1466)}};
}

/// Blue against yellow, which the common kinds of colour blindness keep apart, and a ramp that only
/// brightens.
Theme colour_blind() {
  Theme theme = dark();
  theme.name = "colour-blind";
  theme.label = "Colour-blind safe";
  theme.accent = theme.light = rgb(0xf0d93c);
  theme.danger = rgb(0xffa057);
  theme.wash = rgb(0x8f7a1e);
  theme.splitter = theme.stuck = rgb(0x56b4e9);
  theme.highlight = rgb(0x3d9bff);
  theme.extra = rgb(0xffffff);
  theme.score_ramp = {rgb(0x14305e), rgb(0x3f5a8a), rgb(0x84868a), rgb(0xc4b56c), rgb(0xffee58)};
  return theme;
}

}  // namespace

Colour Theme::score_colour(float rank) const {
  const float place = std::clamp(rank, 0.0F, 1.0F) * static_cast<float>(score_ramp.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(place), score_ramp.size() - 2);
  return glm::mix(score_ramp[stop], score_ramp[stop + 1], place - static_cast<float>(stop));
}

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
