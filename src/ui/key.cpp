#include "ui/key.hpp"

#include <fmt/core.h>

namespace gridlight::ui {
namespace {

SDL_Keycode code_of(const SDL_Keysym& pressed) {
  if (pressed.sym == SDLK_KP_ENTER) return SDLK_RETURN;
  const bool is_letter_key = pressed.scancode >= SDL_SCANCODE_A && pressed.scancode <= SDL_SCANCODE_Z;
  if (!is_letter_key || (pressed.sym >= SDLK_a && pressed.sym <= SDLK_z)) return pressed.sym;
  // The key alone cannot tell: Greek has ';' in Q's place, and so has Dvorak in Z's.
  const bool is_latin_layout = SDL_GetScancodeFromKey(SDLK_e) != SDL_SCANCODE_UNKNOWN;
  return is_latin_layout ? pressed.sym : SDLK_a + (pressed.scancode - SDL_SCANCODE_A);
}

}  // namespace

std::string Key::name() const {
  return fmt::format("{}{}{}", control ? "Ctrl+" : "", shift ? "Shift+" : "", SDL_GetKeyName(code));
}

Key key_of(const SDL_Keysym& pressed) {
  return {code_of(pressed), (pressed.mod & KMOD_CTRL) != 0, (pressed.mod & KMOD_SHIFT) != 0};
}

}  // namespace gridlight::ui
