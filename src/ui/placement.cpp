#include "ui/placement.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/desktop.hpp"

namespace gridlight::ui {
namespace {

Size times(Size size, float factor) {
  return {static_cast<int>(std::lround(static_cast<float>(size.width) * factor)),
          static_cast<int>(std::lround(static_cast<float>(size.height) * factor))};
}

/// In steps of 5%.
float largest_scale(Size pixels) {
  constexpr int steps = 20;
  constexpr int least_readable = steps / 2;
  const int most =
      std::min(steps * pixels.width / smallest_window.width, steps * pixels.height / smallest_window.height);
  return static_cast<float>(std::max(most, least_readable)) / steps;
}

}  // namespace

Placement::Placement(SDL_Window* window) : window_(window), desktop_scale_(Desktop::scale(window)) {}

/// The framebuffer's pixels for one unit of the window: 1 on X11, and the desktop's scale on Wayland.
float Placement::density() const {
  int units = 0;
  int pixels = 0;
  SDL_GetWindowSize(window_, &units, nullptr);
  SDL_GL_GetDrawableSize(window_, &pixels, nullptr);
  return units > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(units) : 1;
}

Box Placement::find_room() {
  // Borders are known only once the window is shown, and shrink while it is maximised. So the thickest count.
  Box now;
  SDL_GetWindowBordersSize(window_, &now.top, &now.left, &now.bottom, &now.right);
  borders_ = {std::max(borders_.left, now.left), std::max(borders_.top, now.top),
              std::max(borders_.right, now.right), std::max(borders_.bottom, now.bottom)};
  SDL_Rect screen = {0, 0, smallest_window.width, smallest_window.height};
  SDL_GetDisplayUsableBounds(std::max(SDL_GetWindowDisplayIndex(window_), 0), &screen);
  return {screen.x + borders_.left, screen.y + borders_.top, screen.x + screen.w - borders_.right,
          screen.y + screen.h - borders_.bottom};
}

void Placement::resize(Size wanted) {
  const auto fitted = [&](Size size) -> Size {
    size = times(size, scale_ / density());
    return {std::min(size.width, room_.size().width), std::min(size.height, room_.size().height)};
  };
  const Size least = fitted(smallest_window);
  SDL_SetWindowMinimumSize(window_, least.width, least.height);
  if ((SDL_GetWindowFlags(window_) & SDL_WINDOW_MAXIMIZED) != 0) return;

  const Size size = fitted(wanted);
  wanted_ = wanted;
  given_ = size;
  Size present;
  SDL_GetWindowSize(window_, &present.width, &present.height);
  const bool is_shown = (SDL_GetWindowFlags(window_) & SDL_WINDOW_HIDDEN) == 0;
  if (is_shown && size == present) return;
  SDL_SetWindowSize(window_, size.width, size.height);
  SDL_SetWindowPosition(window_, (room_.left + room_.right - size.width) / 2,
                        (room_.top + room_.bottom - size.height) / 2);
}

void Placement::update(const workbench::Settings& settings, bool fills_screen) {
  if (std::exchange(fills_screen_, fills_screen) != fills_screen)
    SDL_SetWindowFullscreen(window_, fills_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  if (fills_screen) return;

  const Box room = find_room();
  const float of_desktop = density() > 1 ? density() : desktop_scale_;
  const float wanted =
      settings.scale_percent > 0 ? static_cast<float>(settings.scale_percent) / 100 : of_desktop;
  const float scale = std::min(wanted, largest_scale(times(room.size(), density())));
  if (scale == scale_ && room == room_) return;
  scale_ = scale;
  room_ = room;
  resize(settings.window);
}

std::optional<Size> Placement::size_to_remember() const {
  if (fills_screen_) return std::nullopt;
  Size size;
  SDL_GetWindowSize(window_, &size.width, &size.height);
  // A size that the screen has forced is not the user's choice.
  return size == given_ ? wanted_ : times(size, density() / scale_);
}

}  // namespace gridlight::ui
