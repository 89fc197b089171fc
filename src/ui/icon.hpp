#pragma once

#include <SDL.h>

#include "render/renderer.hpp"

namespace gridlight::ui {

/// Gives the window a tiny lit floor as its icon, for desktops on which Gridlight is not installed.
void set_icon(SDL_Window* window, render::Renderer& renderer);

}  // namespace gridlight::ui
