#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <span>
#include <string_view>

namespace gridlight::scene {

/// sRGB, from 0 to 1.
using Colour = glm::vec3;

struct Theme {
  std::string_view name;
  std::string_view label;

  Colour background;
  Colour panel;
  Colour control;
  Colour text;
  Colour muted;
  Colour accent;
  Colour danger;

  Colour ground;  ///< of the floor and the board
  Colour socket;  ///< also the lines between tiles
  Colour mirror;
  Colour splitter;
  Colour wash;   ///< energized tiles, and the halo of lights
  Colour light;  ///< beams, and the rim of bulbs
  Colour hot;    ///< heads, and the heart of bulbs
  Colour stuck;
  Colour highlight;  ///< previews, paths and what is missing
  Colour extra;
  std::array<Colour, 5> score_ramp;  ///< worst to best

  Colour score_colour(float rank) const;
};

/// The default comes first.
std::span<const Theme> themes();

/// Throws if there is none of that name.
const Theme& theme_named(std::string_view name);

}  // namespace gridlight::scene
