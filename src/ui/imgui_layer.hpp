// Dear ImGui on SDL and OpenGL. All that differs between its versions 1.86 and 1.92 is in imgui_layer.cpp.
#pragma once

#include <SDL.h>
#include <imgui.h>

#include <array>

#include "base/read_file.hpp"
#include "render/context.hpp"

namespace gridlight::ui {

enum class Font { regular, small, bold, answer, long_answer };

/// ImGui works in the framebuffer's pixels, with fonts made at the scale, so that it is sharp at any.
class ImguiLayer {
 public:
  ImguiLayer(const render::Context& context, float scale);
  ImguiLayer(const ImguiLayer&) = delete;
  ImguiLayer& operator=(const ImguiLayer&) = delete;
  ~ImguiLayer();

  float scale() const { return scale_; }

  /// Returns false if a frame must be drawn before the next event: ImGui 1.86 sees only the state at the
  /// start of a frame, and would lose a key or a button that went down and up within one.
  bool feed(const SDL_Event& event);

  void begin_frame();
  static void end_frame();

 private:
  SDL_Window* window_;
  float scale_;
  std::array<FileText, 3> font_files_;
  ImVec2 pointer_{-FLT_MAX, -FLT_MAX};  ///< in the window's units
  std::array<bool, 3> buttons_{};
  int modifiers_ = 0;
};

void push_font(Font font);
ImTextureID texture_id(unsigned opengl_name);

}  // namespace gridlight::ui
