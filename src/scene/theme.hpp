#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <span>
#include <string_view>

namespace gridlight::scene {

/// sRGB, from 0 to 1.
using Colour = glm::vec3;

/// Evenly spaced stops.
using Ramp = std::array<Colour, 6>;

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
  Colour light;  ///< plain beams and bulbs
  Colour hot;    ///< heads, and the heart of bulbs
  Colour stuck;
  Colour highlight;  ///< previews, paths and what is missing
  Colour extra;

  Colour loop;
  Colour beyond_loop;
  Colour added;    ///< by an entry that reaches the main loop
  Colour astray;   ///< the light of one that misses it
  Colour trail;    ///< of a light that has just gone out
  Colour put_out;  ///< by the stuck corners
  float glow;      ///< from 0 to 1; on paper it looks like a smear

  Ramp score_ramp;  ///< worst to best
  Ramp time_ramp;   ///< first to last
  Ramp age_ramp;    ///< new to old

  // Each takes a share from 0 to 1.
  Colour score_colour(float rank) const;
  Colour time_colour(float rank) const;
  Colour age_colour(float age) const;
};

/// The default comes first.
std::span<const Theme> themes();

/// Throws if there is none of that name.
const Theme& theme_named(std::string_view name);

}  // namespace gridlight::scene
