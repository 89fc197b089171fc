// The colourings of a board.
#pragma once

#include "scene/theme.hpp"
#include "scene/view.hpp"

namespace gridlight::scene {

struct LightPaint {
  Colour colour{0};
  float on = 0;
  float radius = 0;  ///< in cells
  float glow = 0;
  float ring = 0;  ///< round a light that the stuck corners have put out
};

LightPaint mix(const LightPaint& from, const LightPaint& to, float share);

/// Paints the lights of one step. They and the theme must outlive it.
class LightPainter {
 public:
  LightPainter(const Bitmap& lights, const Shading& shading, const Theme& theme);

  const LightPaint& paint_at(Point cell) const {
    const bool is_on = lights_.at(cell);
    std::size_t shade = 0;
    if (shading_.ages) shade = shading_.ages->at(cell);
    if (shading_.without_corners) shade = shading_.without_corners->at(cell) != is_on ? 1 : 0;
    return (is_on ? lit_ : unlit_)[shade];
  }

  /// What is seen from afar of the block `side` cells wide in which `cell` lies.
  Colour block_colour(int side, Point cell) const;

 private:
  using Shades = std::array<LightPaint, Ages::longest_memory + 1>;

  const Bitmap& lights_;
  const Shading& shading_;
  const Theme& theme_;
  // By age; or by whether the corners have changed it.
  Shades lit_;
  Shades unlit_;
};

// Each takes the age as a share of the steps that are remembered.
Colour colour_of_lit(float age, const Theme& theme);
Colour colour_of_trail(float age, const Theme& theme);

/// A light that is on with and without stuck corners.
Colour colour_of_unchanged(const Theme& theme);

}  // namespace gridlight::scene
