#include "ui/window.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "platform/process.hpp"
#include "ui/commands.hpp"
#include "ui/icon.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

using workbench::Clock;
using workbench::Seconds;

constexpr Size smallest_window = {800, 600};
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

/// The framebuffer's pixels for one unit of the window: 1 on X11, and the desktop's scale on Wayland.
float density_of(SDL_Window* window) {
  int units = 0;
  int pixels = 0;
  SDL_GetWindowSize(window, &units, nullptr);
  SDL_GL_GetDrawableSize(window, &pixels, nullptr);
  return units > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(units) : 1;
}

}  // namespace

Window::Window(int threads)
    : video_(render::Video::Output::display),
      context_(smallest_window),
      use_(context_),
      app_(host_with(threads)) {
  SDL_GL_SetSwapInterval(1);
  fit_to_scale(wanted_scale());
  SDL_SetWindowPosition(sdl_window(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
  SDL_SetWindowTitle(sdl_window(), "Gridlight");
  set_icon(sdl_window(), renderer_);
  SDL_ShowWindow(sdl_window());
}

Window::~Window() { store_settings(); }

float Window::wanted_scale() const {
  if (const int percent = app_.settings.values().scale_percent; percent > 0)
    return static_cast<float>(percent) / 100;
  if (const float density = density_of(sdl_window()); density > 1) return density;
  if (const auto scale = Desktop::scale()) return *scale;
  // X11 tells only the size of the pixels.
  constexpr float dots_of_a_fine_screen = 170;
  float dots_an_inch = 0;
  SDL_GetDisplayDPI(0, nullptr, &dots_an_inch, nullptr);
  return dots_an_inch >= dots_of_a_fine_screen ? 2 : 1;
}

void Window::fit_to_scale(float scale) {
  imgui_.reset();
  imgui_.emplace(context_, scale);
  SDL_Rect screen{};
  SDL_GetDisplayUsableBounds(0, &screen);
  const float units = scale / density_of(sdl_window());
  const auto scaled = [&](Size size) -> Size {
    return {std::min(static_cast<int>(static_cast<float>(size.width) * units), screen.w),
            std::min(static_cast<int>(static_cast<float>(size.height) * units), screen.h)};
  };
  const Size size = scaled(app_.settings.values().window);
  SDL_SetWindowMinimumSize(sdl_window(), scaled(smallest_window).width, scaled(smallest_window).height);
  SDL_SetWindowSize(sdl_window(), size.width, size.height);
  frames_owed_ = frames_after_input;
}

void Window::take_key(const SDL_KeyboardEvent& key) {
  const bool is_typing = ImGui::GetIO().WantTextInput;
  if (app_.is_modal()) {
    if (!is_typing && key.repeat == 0) app_.dialog_key = key.keysym.sym;
  } else if (key.keysym.sym == SDLK_ESCAPE) {
    app_.notices.dismiss();
    if (auto* const beams = app_.bench.as<BeamsBench>()) beams->trace(std::nullopt);
  } else {
    perform_key(key, is_typing, app_);
  }
}

bool Window::take_event(const SDL_Event& event) {
  const bool closes = event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE;
  if (closes || event.type == SDL_QUIT) perform(command(CommandId::quit), app_);
  if (event.type == SDL_KEYDOWN) take_key(event.key);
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
    const float units = imgui_->scale() / density_of(sdl_window());
    app_.settings.values().window = {static_cast<int>(static_cast<float>(event.window.data1) / units),
                                     static_cast<int>(static_cast<float>(event.window.data2) / units)};
  }
  return imgui_->feed(event);
}

bool Window::take_events(Seconds wait) {
  bool any = false;
  SDL_Event event;
  for (int got = SDL_WaitEventTimeout(&event, static_cast<int>(std::ceil(wait.count() * 1000))); got != 0;
       got = SDL_PollEvent(&event)) {
    if (event.type == SDL_USEREVENT) continue;
    any = true;
    if (!take_event(event)) break;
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
  update([&] { return app_.exporter.update(); });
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

bool Window::draw_panels(const scene::Rect& canvas) {
  const scene::Vec size = to_vec(ImGui::GetIO().DisplaySize);
  const std::array<std::function<void()>, 8> panels = {
      [&] {
        canvas_.take_input(app_, canvas);
        app_.bench.catch_up(time_for_answers);
      },
      [&] {
        draw_menu_bar(app_, {{0, 0}, {size.x, canvas.min.y}});
      },
      [&] {
        draw_timeline(app_, {{0, canvas.max.y}, {canvas.max.x, size.y}});
      },
      [&] {
        draw_side_panel(app_, {{canvas.max.x, canvas.min.y}, size});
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

void Window::draw() {
  if (const float scale = wanted_scale(); scale != imgui_->scale()) fit_to_scale(scale);
  apply_style(scene::theme_named(app_.settings.values().theme), imgui_->scale());
  imgui_->begin_frame();

  const scene::Vec size = to_vec(ImGui::GetIO().DisplaySize);
  const scene::Rect canvas = {{0, ImGui::GetFrameHeight()}, size - scene::Vec(px(288), px(74))};
  const bool is_drawn = draw_panels(canvas);
  app_.dialog_key = SDLK_UNKNOWN;
  if (!is_drawn) {
    // ImGui is still inside whatever the panel had begun, and only a new context is sure to be clean.
    imgui_.emplace(context_, float{imgui_->scale()});
    frames_owed_ = frames_after_input;
    return;
  }
  app_.notices.attempt(
      [&] { renderer_.draw_in_window(canvas_.compose(app_, canvas), static_cast<int>(size.y)); });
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
