#pragma once

#include <algorithm>
#include <vector>

#include "scene/scene.hpp"

namespace gridlight::scene {

/// The light that each cell sheds on those round it.
class Glow {
 public:
  /// In cells. So many must be added round those in sight, or the parts of a picture would not match.
  static constexpr int reach = 3;

  explicit Glow(Size size) : size_(size), cells_(size.area(), glm::vec4(0)) {}

  /// The strengths of one cell add up to at most 1.
  void add(std::size_t cell, Colour colour, float strength) {
    // A dimmed pale colour is grey, so the glow is made purer than its source.
    const Colour purity = colour / std::max({colour.r, colour.g, colour.b, 0.01F});
    cells_[cell] += glm::vec4(colour * purity * purity, 1) * strength;
  }

  /// Colours that are multiplied by their opacity, and that opacity.
  std::vector<Texel> blurred() const;

 private:
  Size size_;
  std::vector<glm::vec4> cells_;
};

}  // namespace gridlight::scene
