#pragma once

#include <memory>

#include "base/geometry.hpp"

struct SDL_Window;

namespace gridlight::render {

/// Keeps SDL's video running.
class Video {
 public:
  enum class Output { display, offscreen };

  /// Throws an error that says what to install, or what to run instead.
  explicit Video(Output output);
  Video(const Video&) = delete;
  Video& operator=(const Video&) = delete;
  ~Video();
};

/// A window with an OpenGL 3.3 context. Making one leaves the thread's current context as it was.
class Context {
 public:
  /// One that is never shown, to draw pictures with.
  Context();
  /// One for a window, which is hidden until SDL is told to show it.
  explicit Context(Size window);

  SDL_Window* window() const { return window_.get(); }
  void* handle() const { return handle_.get(); }

  /// Makes a context current on this thread while it lives.
  class Use {
   public:
    explicit Use(const Context& context);
    Use(const Use&) = delete;
    Use& operator=(const Use&) = delete;
    ~Use();

   private:
    SDL_Window* window_;
  };

 private:
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(void*)> handle_;
};

}  // namespace gridlight::render
