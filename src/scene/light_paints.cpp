#include "scene/light_paints.hpp"

#include <algorithm>
#include <cmath>

namespace gridlight::scene {
namespace {

constexpr float bulb_radius = 0.37F;
constexpr float socket_radius = 0.17F;

/// It falls fast and lingers, as an ember does.
float strength_of_trail(float age) { return (1 - age) * (1 - age); }

}  // namespace

// The root gives more of the ramp to the first few steps, in which most lights live and die.
Colour colour_of_lit(float age, const Theme& theme) { return theme.age_colour(std::sqrt(age)); }

Colour colour_of_trail(float age, const Theme& theme) {
  return glm::mix(theme.socket, theme.trail, strength_of_trail(age));
}

Colour colour_of_unchanged(const Theme& theme) { return glm::mix(theme.ground, theme.muted, 0.75F); }

LightPaint mix(const LightPaint& from, const LightPaint& to, float share) {
  return {glm::mix(from.colour, to.colour, share), glm::mix(from.on, to.on, share),
          glm::mix(from.radius, to.radius, share), glm::mix(from.glow, to.glow, share),
          glm::mix(from.ring, to.ring, share)};
}

LightPainter::LightPainter(const Bitmap& lights, const Shading& shading, const Theme& theme)
    : lights_(lights), shading_(shading), theme_(theme) {
  lit_.fill({theme.light, 1, bulb_radius, 0.6F});
  unlit_.fill({theme.socket, 0, socket_radius});
  if (shading.without_corners) {
    lit_[0] = {colour_of_unchanged(theme), 1, 0.3F};
    lit_[1] = {theme.stuck, 1, 0.42F, 1};
    unlit_[1].ring = 1;
  }
  if (!shading.ages) return;
  const int memory = shading.ages->memory();
  for (int steps = 0; steps <= memory; ++steps) {
    const float age = static_cast<float>(steps) / static_cast<float>(memory);
    lit_[steps] = {colour_of_lit(age, theme), 1, bulb_radius, glm::mix(1.0F, 0.5F, age)};
    unlit_[steps] = {colour_of_trail(age, theme), 0, glm::mix(socket_radius, 0.4F, 1 - age)};
  }
}

Colour LightPainter::block_colour(int side, Point cell) const {
  if (side == 1) {
    const LightPaint& paint = paint_at(cell);
    if (paint.ring > 0) return glm::mix(theme_.ground, theme_.put_out, 0.4F);
    return paint.colour == theme_.socket ? theme_.ground : paint.colour;
  }
  const int on = lights_.share_on(side, cell);
  if (const auto& without = shading_.without_corners; without && without->share_on(side, cell) != on)
    return without->share_on(side, cell) < on ? theme_.stuck : theme_.put_out;
  if (on == 0) return theme_.ground;

  Colour colour = lit_[0].colour;
  if (shading_.ages) {
    // Where a soup boils, about half of the lights are new.
    const int newness = std::min(2 * 255 * shading_.ages->born().share_on(side, cell) / on, 255);
    colour = theme_.age_colour(1 - static_cast<float>(newness) / 255);
  }
  // The root lifts a few lights in a large block to where they can be seen.
  return glm::mix(theme_.ground, colour, std::min(0.25F + std::sqrt(static_cast<float>(on) / 255), 1.0F));
}

}  // namespace gridlight::scene
