// All that is drawn, as plain data. The window and the exports each hand one of these to the one renderer.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec4.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "scene/camera.hpp"
#include "scene/theme.hpp"

namespace gridlight::scene {

using Texel = std::array<std::uint8_t, 4>;

/// Which shader reads the textures. Each says at its top what the four bytes of a texel mean.
enum class Look { beams, lights, density };

struct GridLayer {
  Look look = Look::density;
  Rect area;         ///< the pixels to cover
  Vec origin{0};     ///< the pixel of the first texel's top left
  double texel = 1;  ///< pixels a texel
  Size size;         ///< of the textures but `paints`
  Size paints_size;
  // Those that a look does not read are empty.
  std::vector<Texel> paints;
  std::vector<Texel> cells;
  std::vector<Texel> glow;
  std::vector<Texel> beams;
  float phase = 0;  ///< how far time is past the whole step that the textures hold
  float heat = 1;   ///< falls to 0 once the beams are done
};

/// A box with round corners. Circles and lines with round ends are such boxes too.
struct Shape {
  Vec centre{0};
  Vec half_size{0};
  glm::vec4 colour{0};
  double radius = 0;
  Vec axis{1, 0};     ///< the way that its width points
  double stroke = 0;  ///< 0 fills it
  double blur = 0;
};

Shape circle(Vec centre, double radius, glm::vec4 colour);
Shape line(Vec from, Vec to, double width, glm::vec4 colour);
Shape rectangle(const Rect& rect, glm::vec4 colour);

struct Label {
  std::string text;
  Vec baseline{0};
  double align = 0;  ///< 0 starts at the baseline point, 1 ends there
  int size = 14;
  bool bold = false;
  Colour colour{0};
  std::optional<double> room = {};  ///< in pixels; a wider text is made smaller
};

/// Pixels count from the top left of the whole picture, of which a scene may hold only a part.
struct Scene {
  Box part;
  const Theme* theme = nullptr;
  GridLayer grid;
  std::vector<Shape> shapes;
  std::vector<Label> labels;
};

}  // namespace gridlight::scene
