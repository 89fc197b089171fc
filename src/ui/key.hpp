#pragma once

#include <SDL.h>

#include <string>

namespace gridlight::ui {

struct Key {
  SDL_Keycode code = SDLK_UNKNOWN;
  bool control = false;
  bool shift = false;

  bool is_enter() const { return code == SDLK_RETURN; }
  /// "Ctrl+Shift+S".
  std::string name() const;
};

/// Both Enter keys are one. On a layout without Latin letters, a letter is that of its place on a US
/// keyboard.
Key key_of(const SDL_Keysym& pressed);

}  // namespace gridlight::ui
