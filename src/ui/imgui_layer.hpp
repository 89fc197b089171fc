// Dear ImGui on SDL and OpenGL. All that differs between its versions 1.86 and 1.92 is in imgui_layer.cpp.
#pragma once

#include <SDL.h>
#include <imgui.h>

#include <array>

#include "base/read_file.hpp"
#include "render/context.hpp"

namespace gridlight::ui {

enum class Font { regular, small, bold, answer, long_answer, title };

/// ImGui works in the framebuffer's pixels, with fonts made at the scale, so that it is sharp at any.
class ImguiLayer {
 public:
  ImguiLayer(const render::Context& context, float scale);
  ImguiLayer(const ImguiLayer&) = delete;
  ImguiLayer& operator=(const ImguiLayer&) = delete;
  ~ImguiLayer();

  float scale() const { return scale_; }

  /// ImGui 1.86 sees only the state at the start of a frame. So each key, button and turn of the wheel needs
  /// a frame before the next is fed.
  void feed(const SDL_Event& event);
  /// Until it next moves.
  void forget_pointer() { pointer_ = {-FLT_MAX, -FLT_MAX}; }

  void begin_frame();
  static void end_frame();
  static void end_frame_unseen();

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

// What only ImGui's internals know or do.

/// Of the item that comes next.
struct Surroundings {
  ImGuiID popup;  ///< 0 outside any
  ImGuiID panel;  ///< the outermost window
  bool is_disabled;
};

Surroundings surroundings();
/// The room for a line of wrapped text that starts here.
float wrap_width();
/// 0 if none is open.
ImGuiID top_popup();
void close_top_popup();
void close_popups();
/// Of the combo with this label that comes next.
void open_combo(const char* label);
void leave_field();
/// In the table that is being drawn.
void sort_by_column(int column, bool is_ascending);

}  // namespace gridlight::ui
