#include "render/context.hpp"

#include <SDL.h>
#include <epoxy/gl.h>
#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/text.hpp"
#include "platform/process.hpp"

namespace gridlight::render {
namespace {

struct Version {
  int major = 0;
  int minor = 0;

  auto operator<=>(const Version&) const = default;
};

constexpr Version needed_version = {3, 3};
constexpr Version first_with_profiles = {3, 2};
constexpr Version any_version = {1, 0};

constexpr Size hidden_window = {16, 16};

/// SDL's headers have neither of these.
constexpr const char* egl_device_hint = "SDL_HINT_EGL_DEVICE";
constexpr int most_egl_devices = 8;

/// SDL makes each new context current. This puts the one before it back.
class CurrentContextKeeper {
 public:
  CurrentContextKeeper() = default;
  CurrentContextKeeper(const CurrentContextKeeper&) = delete;
  CurrentContextKeeper& operator=(const CurrentContextKeeper&) = delete;
  ~CurrentContextKeeper() { SDL_GL_MakeCurrent(window_, context_); }

 private:
  SDL_Window* window_ = SDL_GL_GetCurrentWindow();
  void* context_ = SDL_GL_GetCurrentContext();
};

struct Surface {
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window = {nullptr, SDL_DestroyWindow};
  std::unique_ptr<void, void (*)(void*)> context = {nullptr, SDL_GL_DeleteContext};
};

/// Its context is current, and of at least `version`; or null, and SDL has the reason.
Surface open_surface(Size size, Version version) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, version.major);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, version.minor);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                      version >= first_with_profiles ? SDL_GL_CONTEXT_PROFILE_CORE : 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  Surface surface;
  surface.window.reset(SDL_CreateWindow(
      "", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
      SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (surface.window) surface.context.reset(SDL_GL_CreateContext(surface.window.get()));
  return surface;
}

struct Driver {
  Version version;
  std::string name;

  auto operator<=>(const Driver&) const = default;
};

std::string_view gl_string(GLenum name) {
  // Not through libepoxy, which would keep the address after SDL has unloaded the library.
  const auto get = reinterpret_cast<PFNGLGETSTRINGPROC>(SDL_GL_GetProcAddress("glGetString"));
  const GLubyte* const text = get != nullptr ? get(name) : nullptr;
  return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

/// What the device in use has to offer, if it has OpenGL at all.
std::optional<Driver> find_driver() {
  // A driver may have a newer version in the core profile than outside it.
  for (const Version wanted : {first_with_profiles, any_version}) {
    const Surface surface = open_surface(hidden_window, wanted);
    if (!surface.context) continue;
    std::string_view text = gl_string(GL_VERSION);
    const auto major = take_integer<int>(text);
    const auto minor = take_prefix(text, ".") ? take_integer<int>(text) : std::nullopt;
    if (major && minor) return Driver{{*major, *minor}, printable(gl_string(GL_RENDERER))};
  }
  return std::nullopt;
}

bool is_offscreen() { return std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen"; }

Error too_old(const Driver& driver) {
  return Error(
      fmt::format("OpenGL 3.3 is needed, but {} has only {}.{}; update the graphics driver{}. "
                  "'gridlight solve' needs no OpenGL",
                  driver.name, driver.version.major, driver.version.minor,
                  is_offscreen() ? "" : ", or set LIBGL_ALWAYS_SOFTWARE=1 to draw without it"));
}

Error no_opengl() {
  return Error(fmt::format(
      "OpenGL 3.3 is not available ({}); install libgl1, libegl1, libegl-mesa0 and libgl1-mesa-dri. "
      "'gridlight solve' needs none of them",
      SDL_GetError()));
}

}  // namespace

Video::Video(Output output) {
  if (output == Output::offscreen) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  } else {
    // Left to itself, SDL would fall back on a driver whose windows nobody can see.
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, platform::visible_video_drivers(), SDL_HINT_DEFAULT);
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  }
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) return;
  if (output == Output::offscreen) throw no_opengl();
  throw Error(
      "there is no display to open a window on; use 'gridlight solve FILE' for the answers, or "
      "'gridlight render FILE -o picture.png' for a picture");
}

Video::~Video() { SDL_Quit(); }

Context::Context() : Context(hidden_window) {}

Context::Context(Size window) : window_(nullptr, SDL_DestroyWindow), handle_(nullptr, SDL_GL_DeleteContext) {
  const CurrentContextKeeper keeper;
  const auto open = [&] {
    Surface surface = open_surface(window, needed_version);
    if (!surface.context) return false;
    window_ = std::move(surface.window);
    handle_ = std::move(surface.context);
    return true;
  };
  if (open()) return;

  const Error missing = no_opengl();
  std::optional<Driver> newest = find_driver();
  // The offscreen driver keeps the first EGL device that starts, however old. It reads this hint whenever it
  // has no window, and cannot be asked how many devices there are. A hint that the user has set stays.
  if (is_offscreen() && SDL_GetHint(egl_device_hint) == nullptr) {
    for (int device = 0; device < most_egl_devices; ++device) {
      SDL_SetHint(egl_device_hint, std::to_string(device).c_str());
      if (open()) return;
      newest = std::max(newest, find_driver());
    }
  }
  if (newest && newest->version < needed_version) throw too_old(*newest);
  throw Error(missing);
}

Context::Use::Use(const Context& context) : window_(context.window()) {
  if (SDL_GL_MakeCurrent(window_, context.handle()) != 0) throw no_opengl();
}

Context::Use::~Use() {
  SDL_GL_MakeCurrent(window_, nullptr);
  SDL_TLSCleanup();  // SDL frees what it keeps for a thread only if it started that thread
}

}  // namespace gridlight::render
