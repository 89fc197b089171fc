// X11 has no scale of its own. Desktops state theirs in the resource Xft.dpi, or for GTK in GDK_SCALE.
#include <SDL.h>
#include <SDL_syswm.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "ui/desktop.hpp"

namespace gridlight::ui {
namespace {

/// Xlib has had them since it connected, while GTK would take a while to start.
std::string x11_resources([[maybe_unused]] SDL_Window* window) {
#ifdef SDL_VIDEO_DRIVER_X11
  SDL_SysWMinfo info{};
  SDL_VERSION(&info.version);
  if (SDL_GetWindowWMInfo(window, &info) == SDL_FALSE || info.subsystem != SDL_SYSWM_X11) return {};
  // SDL has loaded it, but does not pass this function on.
  const std::unique_ptr<void, decltype(&SDL_UnloadObject)> xlib(SDL_LoadObject("libX11.so.6"),
                                                                SDL_UnloadObject);
  void* const function = xlib ? SDL_LoadFunction(xlib.get(), "XResourceManagerString") : nullptr;
  if (function == nullptr) return {};
  if (const char* const text =
          reinterpret_cast<decltype(&XResourceManagerString)>(function)(info.info.x11.display))
    return text;
#endif
  return {};
}

double scale_in(std::string_view resources) {
  constexpr double dots_at_100_percent = 96;
  while (!resources.empty()) {
    std::string_view line = take_line(resources);
    if (!take_prefix(line, "Xft.dpi:")) continue;
    line = trim(line);
    if (const auto dots = take_real(line); dots > 0) return *dots / dots_at_100_percent;
  }
  return 1;
}

}  // namespace

float Desktop::scale(SDL_Window* window) {
  const char* const for_gtk = std::getenv("GDK_SCALE");
  const double whole = for_gtk != nullptr ? parse_integer<int>(for_gtk).value_or(1) : 1;
  // A desktop that sets both means the same scale by each, or leaves one at 100%.
  return static_cast<float>(std::clamp(std::max(whole, scale_in(x11_resources(window))), 1.0, 4.0));
}

}  // namespace gridlight::ui
