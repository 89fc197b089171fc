#include "ui/window.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "platform/process.hpp"
#include "ui/commands.hpp"
#include "ui/focus.hpp"
#include "ui/icon.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

using workbench::Clock;
using workbench::Seconds;

/// Where the display does not hold the frames back, this does.
constexpr std::chrono::microseconds shortest_frame{8000};
constexpr Seconds time_between_progress{0.05};
constexpr Seconds time_for_answers{0.008};
/// ImGui lays a new window out over a frame or two.
constexpr int frames_after_input = 3;

workbench::Host host_with(int threads) {
  const auto wake = [] {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
  };
  // One core is left for drawing.
  return {wake, std::max(std::min(threads, platform::available_cores() - 1), 1)};
}

scene::Rect place_of_canvas(const App& app) {
  const scene::Vec size = to_vec(ImGui::GetIO().DisplaySize);
  if (app.shows_grid_alone) return {{0, 0}, size};
  const double top = ImGui::GetFrameHeight();
  const double bottom = size.y - px(74);
  return app.welcome ? scene::Rect{{welcome_width(), top}, {size.x, bottom}}
                     : scene::Rect{{0, top}, {size.x - px(288), bottom}};
}

}  // namespace

Window::Window(int threads)
    : video_(render::Video::Output::display),
      context_(smallest_window),
      use_(context_),
      app_(host_with(threads)),
      placement_(sdl_window()) {
  SDL_GL_SetSwapInterval(1);
  focus() = {};
  follow_screen();
  SDL_SetWindowTitle(sdl_window(), "Gridlight");
  set_icon(sdl_window(), renderer_);
  SDL_ShowWindow(sdl_window());
}

Window::~Window() { store_settings(); }

void Window::follow_screen() {
  placement_.update(app_.settings.values(), app_.shows_grid_alone);
  if (imgui_ && imgui_->scale() == placement_.scale()) return;
  imgui_.emplace(context_, placement_.scale());
  frames_owed_ = frames_after_input;
}

void Window::take_event(const SDL_Event& event) {
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP || event.type == SDL_TEXTINPUT) {
    keyboard_.take(event, app_, *imgui_);
    lay_out();
    // A field or a popup that a key has opened is ready for the next key only one frame later.
    if (event.type == SDL_KEYDOWN) lay_out();
    return;
  }
  const bool closes = event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE;
  if (closes || event.type == SDL_QUIT) perform(command(CommandId::quit), app_);
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
    const std::unique_ptr<char, decltype(&SDL_free)> dropped(event.drop.file, SDL_free);
    app_.notices.attempt([&] {
      // SDL drops the blank lines of dragged text, which could join two grids into one.
      if (event.type == SDL_DROPTEXT)
        throw Error("only a file can be dropped here; copy text, and paste it with Ctrl+V");
      if (dropped) app_.opener.open(dropped.get());
    });
  }
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_RESIZED) {
    Size& remembered = app_.settings.values().window;
    remembered = placement_.size_to_remember().value_or(remembered);
  }
  if (event.type == SDL_MOUSEBUTTONDOWN) focus().take_click();
  imgui_->feed(event);
  if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP || event.type == SDL_MOUSEWHEEL)
    lay_out();
}

bool Window::take_events(Seconds wait) {
  bool any = false;
  SDL_Event event;
  for (int got = SDL_WaitEventTimeout(&event, static_cast<int>(std::ceil(wait.count() * 1000))); got != 0;
       got = SDL_PollEvent(&event)) {
    if (event.type == SDL_USEREVENT) continue;
    any = true;
    take_event(event);
  }
  return any;
}

void Window::turn(Seconds most) {
  const bool is_working =
      app_.bench.is_busy() || app_.are_files_busy() || app_.exporter.is_busy() || app_.program.is_running();
  const bool wants_frame = is_animating_ || frames_owed_ > 0 || is_tooltip_due();
  Seconds wait = most;
  if (is_working) wait = std::min(wait, time_between_progress);
  if (app_.desktop.has_file_dialog() || app_.desktop.awaits_paste()) wait = std::min(wait, Seconds(0.01));
  if (wants_frame) wait = std::clamp<Seconds>(next_frame_ - Clock::now(), Seconds(0), wait);
  if (take_events(wait)) frames_owed_ = frames_after_input;

  const auto now = Clock::now();
  const double seconds = is_animating_ ? std::min(Seconds(now - last_turn_).count(), 0.25) : 0;
  last_turn_ = now;
  bool has_news = false;
  const auto update = [&](auto has_changed) {
    if (!app_.notices.attempt([&] { has_news |= has_changed(); })) has_news = true;
  };
  update([&] { return app_.update_desktop(); });
  update([&] { return app_.update_files(); });
  update([&] { return is_animating_ = app_.bench.update(seconds); });
  update([&] { return app_.update_exports(); });
  update([&] { return app_.update_welcome(); });
  if (has_news) frames_owed_ = frames_after_input;

  const bool shows_progress = is_working && now - next_frame_ > time_between_progress;
  if (frames_owed_ > 0 || is_tooltip_due() || shows_progress) {
    frames_owed_ = std::max(frames_owed_ - 1, 0);
    next_frame_ = now + shortest_frame;
    draw();
  } else {
    store_settings();
  }
}

void Window::run(const std::atomic<bool>& is_stopped) {
  while (!app_.has_quit() && !is_stopped) turn();
  SDL_HideWindow(sdl_window());
}

bool Window::draw_panels(const scene::Rect& canvas, Seconds wait_for_answers) {
  const scene::Vec size = to_vec(ImGui::GetIO().DisplaySize);
  // As the frame began: a panel may change which ones are to be shown.
  const bool has_panels = !app_.shows_grid_alone;
  const bool has_welcome = app_.welcome.has_value();
  // In the order of the Tab key.
  const std::array<std::function<void()>, 9> panels = {
      [&] {
        if (has_welcome) draw_welcome(app_, {{0, canvas.min.y}, {canvas.min.x, size.y}});
      },
      [&] {
        canvas_.take_input(app_, canvas);
        app_.bench.catch_up(wait_for_answers);
      },
      [&] {
        if (has_panels) draw_menu_bar(app_, {{0, 0}, {size.x, canvas.min.y}});
      },
      [&] {
        if (has_panels && !has_welcome) draw_side_panel(app_, {{canvas.max.x, canvas.min.y}, size});
      },
      [&] {
        if (has_panels) draw_timeline(app_, {{canvas.min.x, canvas.max.y}, {canvas.max.x, size.y}});
      },
      [&] { draw_way_back(app_, canvas); },
      [&] { draw_notice(app_, canvas); },
      [&] { draw_prompt(app_); },
      [&] { draw_dialog(app_, renderer_); }};

  if (!app_.notices.current()) failed_panels_.clear();
  ImGui::BeginDisabled(app_.desktop.has_file_dialog());
  for (std::size_t i = 0; i < panels.size(); ++i) {
    if (failed_panels_.contains(i) || app_.notices.attempt(panels[i])) continue;
    failed_panels_.insert(i);
    app_.dialog = {};
    return false;
  }
  ImGui::EndDisabled();
  return true;
}

std::optional<scene::Rect> Window::begin_frame(Seconds wait_for_answers) {
  apply_style(scene::theme_named(app_.settings.values().theme), imgui_->scale());
  imgui_->begin_frame();
  focus().begin_frame();
  const scene::Rect canvas = place_of_canvas(app_);
  const bool is_drawn = draw_panels(canvas, wait_for_answers);
  app_.dialog_key = app_.field_key = SDLK_UNKNOWN;
  if (!is_drawn) {
    // ImGui is still inside whatever the panel had begun, and only a new context is sure to be clean.
    imgui_.emplace(context_, placement_.scale());
    frames_owed_ = frames_after_input;
    return std::nullopt;
  }
  focus().end_frame();
  return canvas;
}

void Window::lay_out() {
  if (begin_frame(Seconds(0))) ImguiLayer::end_frame_unseen();
}

void Window::draw() {
  follow_screen();
  const std::optional<scene::Rect> canvas = begin_frame(time_for_answers);
  if (!canvas) return;
  const auto height = static_cast<int>(ImGui::GetIO().DisplaySize.y);
  app_.notices.attempt([&] { renderer_.draw_in_window(canvas_.compose(app_, *canvas), height); });
  ImguiLayer::end_frame();
  SDL_GL_SwapWindow(sdl_window());
  ++frames_drawn_;

  const workbench::Document& document = app_.bench.document();
  const std::string title =
      fmt::format("{}{} - Gridlight", document.is_unsaved() ? "*" : "", document.origin().name);
  if (std::exchange(title_, title) != title) SDL_SetWindowTitle(sdl_window(), title.c_str());
}

void Window::store_settings() {
  if (!app_.notices.attempt([&] { app_.settings.store(); })) frames_owed_ = frames_after_input;
}

}  // namespace gridlight::ui
