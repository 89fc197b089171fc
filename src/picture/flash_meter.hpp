// WCAG 2.3.1: a *flash* is a change of relative luminance by 0.1 or more and back, with the darker state
// below 0.8. A film is unsafe if more than a quarter of any field, a third of the picture each way, flashes
// more than three times in a second.
#pragma once

#include <array>
#include <vector>

#include "render/renderer.hpp"

namespace gridlight::picture {

/// Watches some thousand pixels, spread over each frame.
class FlashMeter {
 public:
  /// For a frame that is shown for so long.
  void add(const render::Image& frame, double seconds);

  bool is_unsafe() const { return is_unsafe_; }
  /// For a film that starts again at its end, and may be shorter than a second.
  bool is_unsafe_in_a_loop() const;

 private:
  static constexpr int most_changes_a_second = 6;

  struct Watched {
    std::size_t index = 0;  ///< among the frame's pixels
    float extreme = 0;      ///< the luminance at the end of the last change
    int direction = 0;
    int changes = 0;
    std::array<float, most_changes_a_second + 1> change_times{};  ///< a ring, by `changes`

    void see(float luminance, float time);
  };

  bool fills_a_field(auto flashes) const;

  std::vector<Watched> pixels_;
  double time_ = 0;
  bool is_unsafe_ = false;
};

}  // namespace gridlight::picture
