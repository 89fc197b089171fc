#pragma once

#include <vector>

#include "scene/ranking.hpp"
#include "scene/scene.hpp"

namespace gridlight::scene {

/// A ramp of colours, and the numbers under it.
struct Legend {
  std::vector<Shape> swatches;
  std::vector<Label> numbers;
};

/// What the colours of the strip stand for, with the ramp in `bar`.
Legend score_legend(const Ranking& ranking, const Theme& theme, const Rect& bar, double scale);

}  // namespace gridlight::scene
