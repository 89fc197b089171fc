#include "render/context.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include "base/error.hpp"
#include "platform/process.hpp"

#include <cstdlib>

namespace gridlight::render {
namespace {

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

Context::Context() : Context({16, 16}) {}

Context::Context(Size window) : window_(nullptr, SDL_DestroyWindow), handle_(nullptr, SDL_GL_DeleteContext) {
  SDL_Window* const previous_window = SDL_GL_GetCurrentWindow();
  void* const previous_context = SDL_GL_GetCurrentContext();
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  window_.reset(SDL_CreateWindow(
      "", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, window.width, window.height,
      SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (window_) handle_.reset(SDL_GL_CreateContext(window_.get()));
  if (!handle_) throw no_opengl();
  SDL_GL_MakeCurrent(previous_window, previous_context);
}

Context::Use::Use(const Context& context) : window_(context.window()) {
  if (SDL_GL_MakeCurrent(window_, context.handle()) != 0) throw no_opengl();
}

Context::Use::~Use() {
  SDL_GL_MakeCurrent(window_, nullptr);
  SDL_TLSCleanup();  // SDL frees what it keeps for a thread only if it started that thread
}

}  // namespace gridlight::render
