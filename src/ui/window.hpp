#pragma once

#include <memory>
#include <optional>
#include <set>

#include "render/context.hpp"
#include "render/renderer.hpp"
#include "ui/app.hpp"
#include "ui/canvas.hpp"
#include "ui/imgui_layer.hpp"
#include "ui/keyboard.hpp"
#include "ui/placement.hpp"

namespace gridlight::ui {

/// The window and its event loop. It draws only while something changes.
class Window {
 public:
  explicit Window(int threads);
  ~Window();

  App& app() { return app_; }
  SDL_Window* sdl_window() const { return context_.window(); }
  std::uint64_t frames_drawn() const { return frames_drawn_; }

  /// One turn of the loop: waits up to `most` for something to happen, deals with it, and draws if need be.
  void turn(workbench::Seconds most = workbench::Seconds(0.5));

  void take_event(const SDL_Event& event);

  /// Turns until the user quits, or a signal sets the flag.
  void run(const std::atomic<bool>& is_stopped);

 private:
  void follow_screen();
  bool take_events(workbench::Seconds wait);
  /// Lets the panels act on the input so far. This costs a small part of a frame, since nothing is drawn.
  void lay_out();
  void draw();
  /// Returns the place of the grid; nothing if a panel has thrown, and the frame is given up.
  std::optional<scene::Rect> begin_frame(workbench::Seconds wait_for_answers);
  bool draw_panels(const scene::Rect& canvas, workbench::Seconds wait_for_answers);
  void store_settings();

  render::Video video_;
  render::Context context_;
  render::Context::Use use_;
  render::Renderer renderer_;
  std::optional<ImguiLayer> imgui_;
  App app_;
  Placement placement_;
  Keyboard keyboard_;
  Canvas canvas_;
  /// Panels that have thrown. They are left out while the notice of that is shown.
  std::set<std::size_t> failed_panels_;

  workbench::Clock::time_point last_turn_ = workbench::Clock::now();
  workbench::Clock::time_point next_frame_ = last_turn_;
  int frames_owed_ = 3;
  bool is_animating_ = false;
  std::uint64_t frames_drawn_ = 0;
  std::string title_;
};

}  // namespace gridlight::ui
