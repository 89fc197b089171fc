#include "ui/driver.hpp"

#include <SDL_syswm.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "ui/focus.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

constexpr workbench::Seconds moment{0.002};

unsigned long x11_id(SDL_Window* window) {
  SDL_SysWMinfo info{};
  SDL_VERSION(&info.version);
  SDL_GetWindowWMInfo(window, &info);
  return info.info.x11.window;
}

bool succeeds(const std::string& command) { return std::system(command.c_str()) == 0; }

}  // namespace

Driver::Driver() {
  setenv("XDG_CONFIG_HOME", (folder() / "config").c_str(), 1);
  setenv("XDG_STATE_HOME", (folder() / "state").c_str(), 1);
  item_observer = [this](std::string_view name, const scene::Rect& place) {
    being_drawn_.emplace_back(name, place);
  };
  restart();
}

Driver::~Driver() { item_observer = nullptr; }

void Driver::turn() {
  window_->turn(moment);
  if (being_drawn_.empty()) return;
  items_.clear();
  every_item_.clear();
  for (const auto& [name, place] : std::exchange(being_drawn_, {})) {
    items_[name] = place;
    every_item_.push_back(name);
  }
}

void Driver::restart() {
  window_.reset();
  window_.emplace(2);
  turn();
  focus();
}

void Driver::focus() {
  // There is no window manager to do it.
  xdotool(fmt::format("windowfocus --sync {} mousemove 0 0", x11_id(window_->sdl_window())));
  settle();
}

void Driver::until(const std::function<bool()>& is_done) {
  const auto give_up = workbench::Clock::now() + std::chrono::seconds(60);
  for (; !is_done(); turn())
    if (workbench::Clock::now() > give_up) throw std::runtime_error("the window did not get there");
}

void Driver::settle() {
  int quiet_turns = 0;
  until([&] {
    SDL_PumpEvents();
    const bool is_working = (bench().is_busy() && !bench().playback().is_playing()) ||
                            app().exporter.is_busy() || app().desktop.awaits_paste() ||
                            app().are_files_busy();
    quiet_turns =
        is_working || SDL_HasEvents(SDL_WINDOWEVENT, SDL_DROPCOMPLETE) == SDL_TRUE ? 0 : quiet_turns + 1;
    return quiet_turns > 4;
  });
}

void Driver::xdotool(const std::string& arguments) {
  if (!succeeds("xdotool " + arguments)) throw std::runtime_error("xdotool failed at: " + arguments);
}

void Driver::press(const std::string& keys) {
  xdotool("key " + keys);
  settle();
}

std::string Driver::move_to(scene::Vec pixel) const {
  return fmt::format("mousemove --window {} {} {}", x11_id(window_->sdl_window()), static_cast<int>(pixel.x),
                     static_cast<int>(pixel.y));
}

void Driver::point_at(scene::Vec pixel) {
  xdotool(move_to(pixel));
  settle();
}

void Driver::click_at(scene::Vec pixel, int button) {
  xdotool(fmt::format("{} click --delay 1 {}", move_to(pixel), button));
  settle();
}

void Driver::drag(scene::Vec from, scene::Vec to, int button) {
  point_at(from);
  xdotool(fmt::format("mousedown {}", button));
  point_at(to);
  xdotool(fmt::format("mouseup {}", button));
  settle();
}

void Driver::drop(const std::filesystem::path& path) {
  // xdotool cannot drag from another program, so this is the event that SDL makes of a drop.
  SDL_Event event{};
  event.type = SDL_DROPFILE;
  event.drop.file = SDL_strdup(path.c_str());
  window_->take_event(event);  // SDL_PushEvent garbles it where SDL2 is a layer over SDL3
  settle();
}

void Driver::paste(std::string_view text) {
  SDL_SetClipboardText(std::string(text).c_str());
  press("ctrl+v");
}

scene::Rect Driver::place_of(std::string_view name) {
  const auto item = items_.find(name);
  if (item == items_.end()) throw std::runtime_error(fmt::format("the window shows no '{}'", name));
  return item->second;
}

void Driver::type_into(std::string_view name, const std::string& text) {
  click(name);
  xdotool("type -- " + test::quoted(text));
  press("Return");
}

void Driver::tab_to(std::string_view name) {
  constexpr int most_controls = 60;
  for (int presses = 0; ui::focus().name() != name; ++presses) {
    if (presses == most_controls) throw std::runtime_error(fmt::format("Tab never gets to '{}'", name));
    press("Tab");
  }
}

bool Driver::shows(std::string_view part) const {
  return std::ranges::any_of(items_,
                             [&](const auto& item) { return item.first.find(part) != std::string::npos; });
}

void Driver::choose_file(const std::filesystem::path& path) {
  const std::string find = "search --onlyvisible --name '^(Open|Save|Export) '";
  until([&] { return succeeds("xdotool " + find + " >/dev/null 2>&1"); });
  const auto wait = [&](double seconds) {
    const auto end = workbench::Clock::now() + workbench::Seconds(seconds);
    until([&] { return workbench::Clock::now() > end || !app().desktop.has_file_dialog(); });
  };
  xdotool(find + " windowfocus --sync");
  wait(0.3);
  if (!path.empty()) xdotool("key ctrl+l ctrl+a type --delay 1 -- " + test::quoted(path));
  // GTK ignores Return until it has listed the folder that was typed.
  for (int tries = 0; tries < 60 && (wait(0.5), app().desktop.has_file_dialog()); ++tries)
    xdotool(path.empty() ? "key Escape" : "key Return");
  focus();
}

scene::Vec Driver::centre_of(Point cell) {
  return app().framing.projection.to_pixel(scene::to_vec(cell) + 0.5);
}

std::string Driver::clipboard() {
  std::string text;
  app().desktop.paste([&](std::string pasted) { text = std::move(pasted); });
  settle();
  return text;
}

}  // namespace gridlight::ui
