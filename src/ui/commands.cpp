#include "ui/commands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "formats/write.hpp"
#include "puzzle/state_at.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

constexpr Key control(SDL_Keycode code) { return {code, true}; }
constexpr Key control_shift(SDL_Keycode code) { return {code, true, true}; }

bool is_floor(const App& app) { return app.bench.kind() == Kind::beams; }
bool has_corners(const App& app) { return !is_floor(app) && has_part2(app.bench.puzzle()); }

bool has_grid_at_step(const App& app) {
  return is_floor(app) ? app.bench.beams().arrivals() != nullptr && !app.bench.beams().is_sweeping()
                       : app.bench.lights().current_frame() != nullptr;
}

void open(App& app) {
  const auto& recent = app.settings.recent_files;
  app.file_dialog.ask_to_open(recent.empty() ? "." : std::filesystem::path(recent.front()).parent_path(),
                              [&app](const std::filesystem::path& path) { app.files.open(path); });
}

void paste(App& app) {
  app.clipboard.paste([&app](std::string text) { app.files.open_text(std::move(text), "Pasted grid"); });
}

void copy_grid(App& app, const Puzzle& puzzle, std::string_view what) {
  Clipboard::check_length(size_of(puzzle).area());
  app.copy(formats::to_text(puzzle), what);
}

void copy_step(App& app) {
  const workbench::Workbench& bench = app.bench;
  if (is_floor(app)) Clipboard::check_length(size_of(bench.puzzle()).area());
  const BitGrid board = is_floor(app) ? energized_map(*bench.beams().arrivals(), bench.playback().step())
                                      : bench.lights().current_frame()->board();
  copy_grid(app, lights::Setup{board}, "the grid at this step");
}

void quit(App& app) {
  if (!app.exporter.worker().is_busy()) return app.files.quit();
  app.files.ask({"Stop the export?",
                 "A picture is still being made.",
                 {{"Stop and quit", [&app] { app.files.quit(); }}, {"Cancel"}}});
}

void seek(App& app, std::uint64_t step) {
  app.bench.playback().pause();
  app.bench.playback().seek(step);
}

void change_speed(App& app, int by) {
  workbench::Playback& playback = app.bench.playback();
  playback.set_speed_index(std::max(static_cast<int>(playback.speed_index()) + by, 0));
}

void zoom(App& app, double factor) { app.camera.zoom_at(app.framing.viewport.centre(), factor); }

std::vector<Command> make_commands() {
  return {
      {"File", "New grid…", {control(SDLK_n)}, [](App& app) { app.dialog = Dialog::new_grid; }},
      {"File", "Open…", {control(SDLK_o)}, open},
      {"File", "Save", {control(SDLK_s)}, [](App& app) { app.files.save(); }},
      {"File", "Save as…", {control_shift(SDLK_s)}, [](App& app) { app.files.save_as(); }},
      {"File",
       "Export the final frame…",
       {control(SDLK_e)},
       [](App& app) { app.export_picture(app.picture_options()); }},
      {"File",
       "Export with options…",
       {control_shift(SDLK_e)},
       [](App& app) { app.dialog = Dialog::export_picture; }},
      {"File", "Quit", {control(SDLK_q)}, quit},

      {"Edit",
       "Undo",
       {control(SDLK_z)},
       [](App& app) { app.bench.undo(); },
       [](const App& app) { return app.bench.document().can_undo(); }},
      {"Edit",
       "Redo",
       {control_shift(SDLK_z), control(SDLK_y)},
       [](App& app) { app.bench.redo(); },
       [](const App& app) { return app.bench.document().can_redo(); }},
      {"Edit",
       "Copy the grid",
       {control(SDLK_c)},
       [](App& app) { copy_grid(app, app.bench.puzzle(), "the grid"); }},
      {"Edit", "Copy the grid at this step", {control_shift(SDLK_c)}, copy_step, has_grid_at_step},
      {"Edit", "Paste a grid", {control(SDLK_v)}, paste},
      {"Edit",
       "Edit tools",
       {{SDLK_e}},
       [](App& app) { app.tab = app.tab == Tab::edit ? Tab::run : Tab::edit; },
       [](const App&) { return true; },
       [](const App& app) { return app.tab == Tab::edit; }},

      {"Play",
       "Play or pause",
       {{SDLK_SPACE}, {SDLK_RETURN}, {SDLK_KP_ENTER}},
       [](App& app) {
         app.bench.playback().is_playing() ? app.bench.playback().pause() : app.bench.playback().play();
       }},
      {"Play", "Restart", {{SDLK_r}}, [](App& app) { app.bench.playback().restart(); }},
      {"Play", "One step on", {{SDLK_RIGHT}}, [](App& app) { app.bench.playback().step_by(1); }},
      {"Play", "One step back", {{SDLK_LEFT}}, [](App& app) { app.bench.playback().step_by(-1); }},
      {"Play", "First step", {{SDLK_HOME}}, [](App& app) { seek(app, 0); }},
      {"Play", "Last step", {{SDLK_END}}, [](App& app) { seek(app, workbench::Playback::end); }},
      {"Play",
       "Faster",
       {{SDLK_PLUS}, {SDLK_EQUALS}, {SDLK_KP_PLUS}},
       [](App& app) { change_speed(app, 1); }},
      {"Play", "Slower", {{SDLK_MINUS}, {SDLK_KP_MINUS}}, [](App& app) { change_speed(app, -1); }},

      {"Puzzle",
       "Show the best entry",
       {{SDLK_b}},
       [](App& app) { app.bench.show_part(Part::two); },
       is_floor},
      {"Puzzle",
       "Sweep all entries",
       {{SDLK_w}},
       [](App& app) { app.bench.set_sweeping(!app.bench.beams().is_sweeping()); },
       [](const App& app) { return app.bench.answers().ranking() != nullptr; },
       [](const App& app) { return app.bench.beams().is_sweeping(); }},
      {"Puzzle",
       "Stuck corners",
       {{SDLK_c}},
       [](App& app) { app.bench.show_part(app.bench.shown_part() == Part::one ? Part::two : Part::one); },
       has_corners,
       [](const App& app) { return !is_floor(app) && app.bench.shown_part() == Part::two; }},
      {"Puzzle",
       "Mark what the corners change",
       {{SDLK_d}},
       [](App& app) { app.bench.mark_changed_lights(!app.bench.marks_changed_lights()); },
       has_corners,
       [](const App& app) { return !is_floor(app) && app.bench.marks_changed_lights(); }},
      {"Puzzle", "Check my answer", {}, [](App& app) { app.tab = Tab::check; }},

      {"View", "Fit the grid", {{SDLK_f}}, [](App& app) { app.camera.fit(); }},
      {"View", "Zoom in", {{SDLK_PAGEUP}}, [](App& app) { zoom(app, 1.5); }},
      {"View", "Zoom out", {{SDLK_PAGEDOWN}}, [](App& app) { zoom(app, 1 / 1.5); }},
      {"View",
       "Hide answers",
       {{SDLK_h}},
       [](App& app) { app.settings.hide_answers = !app.settings.hide_answers; },
       [](const App&) { return true; },
       [](const App& app) { return app.settings.hide_answers; }},

      {"Help", "Keys", {{SDLK_F1}}, [](App& app) { app.dialog = Dialog::keys; }},
  };
}

}  // namespace

std::string Command::shortcut() const {
  if (keys.empty()) return {};
  const Key& key = keys.front();
  return fmt::format("{}{}{}", key.control ? "Ctrl+" : "", key.shift ? "Shift+" : "",
                     SDL_GetKeyName(key.code));
}

std::span<const Command> commands() {
  static const std::vector<Command> all = make_commands();
  return all;
}

const Command& command(std::string_view label) {
  return *std::ranges::find(commands(), label, &Command::label);
}

void run_command(const Command& command, App& app) {
  if (command.is_enabled(app)) app.attempt([&] { command.run(app); });
}

void run_key(const SDL_KeyboardEvent& key, bool is_typing, App& app) {
  const bool with_control = (key.keysym.mod & KMOD_CTRL) != 0;
  const bool with_shift = (key.keysym.mod & KMOD_SHIFT) != 0;
  if ((key.keysym.mod & (KMOD_ALT | KMOD_GUI)) != 0) return;
  // Without Ctrl, Shift is ignored: many keyboards need it for '+'.
  const auto matches = [&](const Key& wanted) {
    return wanted.code == key.keysym.sym && wanted.control == with_control &&
           (!with_control || wanted.shift == with_shift);
  };
  for (const Command& candidate : commands())
    if (std::ranges::any_of(candidate.keys, matches) && (!is_typing || candidate.menu == "File"))
      return run_command(candidate, app);
}

void command_button(const char* glyph, std::string_view label, App& app) {
  const Command& wanted = command(label);
  if (icon_button(glyph, wanted.label, fmt::format("{} ({})", label, wanted.shortcut())))
    run_command(wanted, app);
}

}  // namespace gridlight::ui
