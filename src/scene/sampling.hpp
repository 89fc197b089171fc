// What the layers of floors and of boards share.
#pragma once

#include <algorithm>

#include "base/parallel.hpp"
#include "platform/process.hpp"
#include "scene/scene.hpp"
#include "scene/view.hpp"

namespace gridlight::scene {

inline std::uint8_t to_byte(double share) {
  return static_cast<std::uint8_t>(std::clamp(share, 0.0, 1.0) * 255.5);
}

/// Each channel must lie from 0 to 1.
inline Texel to_texel(Colour colour, float alpha = 1) {
  const glm::vec<4, std::uint8_t> bytes(glm::vec4(colour, alpha) * 255.0F + 0.5F);
  return {bytes.r, bytes.g, bytes.b, bytes.a};
}

inline Point clamped(Point cell, Size size) {
  return {std::clamp(cell.x, 0, size.width - 1), std::clamp(cell.y, 0, size.height - 1)};
}

/// As grid.glsl reads it: 1 for a cell that is missing, 2 for one too many, and 0 for any other.
inline std::uint8_t mark_of(const View& view, int side, Point cell) {
  if (!view.difference) return 0;
  const int expected = view.difference->expected->share_on(side, cell);
  const int actual = view.difference->actual->share_on(side, cell);
  return expected == actual ? 0 : expected > actual ? 1 : 2;
}

/// The cells under the texels.
struct Sampling {
  Point first;  ///< the top left cell of the first texel
  int side;     ///< cells a texel
  Size size;

  /// Calls `visit(texel, index, cell)` with the place of each texel, its number and its top left cell. That
  /// happens on several threads, since a software renderer's own stand idle meanwhile.
  void each(auto visit) const {
    constexpr int texels_a_thread = 6000;
    const int threads =
        std::min(static_cast<int>(size.area() / texels_a_thread) + 1, platform::available_cores());
    parallel_for(size.height, threads, [&](std::size_t row) {
      const auto y = static_cast<int>(row);
      for (int x = 0; x < size.width; ++x)
        visit(Point{x, y}, row * size.width + x, first + Point{x * side, y * side});
    });
  }
};

}  // namespace gridlight::scene
