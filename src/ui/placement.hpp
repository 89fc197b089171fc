#pragma once

#include <SDL.h>

#include <optional>

#include "workbench/settings.hpp"

namespace gridlight::ui {

/// At a scale of 100%.
constexpr Size smallest_window = {800, 600};

/// The window's scale, size and place, which keep all of it on the screen.
class Placement {
 public:
  explicit Placement(SDL_Window* window);

  /// The one that the settings or the desktop ask for, or less if the smallest window would then not fit.
  float scale() const { return scale_; }

  /// Follows the settings, and the screen that the window is on.
  void update(const workbench::Settings& settings, bool fills_screen);

  /// At a scale of 100%. Nothing while it fills the screen.
  std::optional<Size> size_to_remember() const;

 private:
  float density() const;
  Box find_room();
  void resize(Size wanted);

  SDL_Window* window_;
  float desktop_scale_;
  float scale_ = 0;
  Box borders_;  ///< the thickness on each side
  Box room_;     ///< for what is inside the borders
  Size wanted_;  ///< at the last resize, and a scale of 100%
  Size given_;   ///< what the screen allowed of that
  bool fills_screen_ = false;
};

}  // namespace gridlight::ui
