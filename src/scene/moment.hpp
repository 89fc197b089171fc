#pragma once

#include <cstdint>

namespace gridlight::scene {

/// A point in time, finer than a step. The window gets it from the clock, and a GIF from its storyboard.
struct Moment {
  std::uint64_t step = 0;
  double fraction = 0;  ///< beams glide: how far they are on their way to the next step
  float fade = 1;       ///< lights fade: how far they have come from the frame before
  float heat = 1;       ///< of the beams' heads, which cool to 0 when the run ends

  bool operator==(const Moment&) const = default;
};

}  // namespace gridlight::scene
