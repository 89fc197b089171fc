#include "ui/commands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <memory>

#include "ui/focus.hpp"
#include "ui/panels.hpp"
#include "ui/tools.hpp"
#include "ui/widgets.hpp"
#include "workbench/copying.hpp"

namespace gridlight::ui {
namespace {

constexpr Key control(SDL_Keycode code) { return {code, true}; }
constexpr Key control_shift(SDL_Keycode code) { return {code, true, true}; }

bool always(App& /*app*/) { return true; }

// Each of these is there only while its puzzle is open.
BeamsBench* beams_of(App& app) { return app.bench.as<BeamsBench>(); }
LightsBench* lights_of(App& app) { return app.bench.as<LightsBench>(); }

bool has_corners(App& app) { return lights_of(app) != nullptr && lights_of(app)->setup().has_corners(); }
bool sticks_corners(App& app) {
  return lights_of(app) != nullptr && lights_of(app)->shown_part() == Part::two;
}
bool marks_corners(App& app) { return app.bench.colouring() == scene::Colouring::corners; }
bool is_sweeping(App& app) { return beams_of(app) != nullptr && beams_of(app)->is_sweeping(); }

void paste(App& app) {
  app.desktop.paste([&app](std::string text) { app.opener.open_text(std::move(text), "Pasted grid"); });
}

void copy_grid(App& app) {
  const workbench::Document& document = app.bench.shown();
  app.copy(workbench::copy_of(document.puzzle(), document.origin().remarks, Desktop::most_copied_bytes()),
           "the grid");
}

void copy_step(App& app) {
  app.copy(app.bench.visit([](auto& bench) { return copy_of_step(bench, Desktop::most_copied_bytes()); }),
           "the grid at this step");
}

bool has_reached_step(App& app) {
  return app.bench.visit([](auto& bench) { return bench.player().is_current(); });
}

void next_tool(App& app) {
  if (app.tab == Tab::edit) app.tool = (app.tool + 1) % tools_for(kind_of(app.bench.puzzle())).size();
  app.show_tab(Tab::edit);
}

void next_colouring(App& app) {
  const auto all = scene::colourings_of(kind_of(app.bench.puzzle()));
  auto place = static_cast<std::size_t>(std::ranges::find(all, app.bench.colouring()) - all.begin());
  if (all[++place % all.size()] == scene::Colouring::corners && !has_corners(app)) ++place;
  app.bench.set_colouring(all[place % all.size()]);
  const bool shows_legend = app.tab == Tab::run && !app.welcome && !app.shows_grid_alone;
  if (!shows_legend) app.notices.show_news(fmt::format("Colouring: {}.", name_of(app.bench.colouring())));
}

void check_answer(App& app) {
  app.show_tab(Tab::check);
  app.forms.check.subject = CheckForm::Subject::answer;
  focus().move_to("Your answer");
}

void toggle_cursor(App& app) { app.cursor ? void(focus().release()) : focus().move_to("Canvas"); }

void toggle_grid_alone(App& app) {
  app.welcome.reset();
  app.shows_grid_alone = !app.shows_grid_alone;
  app.shows_grid_alone ? app.notices.show_news("F11 or Escape brings the panels back.")
                       : app.notices.dismiss();
}

void open_menus(App& app) {
  app.shows_grid_alone = false;
  app.menu_to_open = Menu::file;
  leave_field();
}

bool has_comments(App& app) {
  const formats::Remarks& remarks = app.bench.shown().origin().remarks;
  return !remarks.name.empty() || !remarks.comments.empty();
}

void show_comments(App& app) {
  const workbench::Origin& origin = app.bench.shown().origin();
  app.dialog = CommentsDialog{origin.remarks.name.empty() ? origin.name : origin.remarks.name,
                              origin.remarks.comments};
}

void play_or_pause(App& app) {
  workbench::Playback& playback = app.bench.playback();
  playback.is_playing() ? playback.pause() : playback.play();
}

void zoom(App& app, double factor) {
  app.camera.zoom_at(app.cursor ? app.framing.projection.to_pixel(scene::to_vec(*app.cursor) + 0.5)
                                : app.framing.viewport.centre(),
                     factor);
}

void pan(App& app, scene::Vec way) {
  constexpr double share_of_view = 0.1;
  app.camera.pan(-way * share_of_view * app.framing.viewport.size());
}

/// A switch, so that the compiler tells when a command is missing.
Command make_command(CommandId id) {
  using enum CommandId;
  switch (id) {
    case new_grid: return {Menu::file, "New grid…", {control(SDLK_n)}, open_new_grid_dialog};
    case open: return {Menu::file, "Open…", {control(SDLK_o)}, [](App& app) { app.opener.ask_for_file(); }};
    case save:
      return {
          Menu::file, "Save", {control(SDLK_s)}, [](App& app) { app.saver.save(app.bench.shown().work()); }};
    case save_as:
      return {Menu::file, "Save as…", {control_shift(SDLK_s)}, [](App& app) {
                app.saver.save_as(app.bench.shown().work());
              }};
    case export_final_frame:
      return {Menu::file, "Export the final frame…", {control(SDLK_e)}, [](App& app) {
                app.export_picture(app.final_frame());
              }};
    case export_with_options:
      return {Menu::file, "Export with options…", {control_shift(SDLK_e)}, open_export_dialog};
    case quit: return {Menu::file, "Quit", {control(SDLK_q)}, [](App& app) { app.ask_to_quit(); }};

    case undo:
      return {Menu::edit,
              "Undo",
              {control(SDLK_z)},
              [](App& app) { app.bench.undo(); },
              [](App& app) { return app.bench.shown().can_undo(); }};
    case redo:
      return {Menu::edit,
              "Redo",
              {control_shift(SDLK_z), control(SDLK_y)},
              [](App& app) { app.bench.redo(); },
              [](App& app) { return app.bench.shown().can_redo(); }};
    case copy_grid: return {Menu::edit, "Copy the grid", {control(SDLK_c)}, ui::copy_grid};
    case copy_step:
      return {
          Menu::edit, "Copy the grid at this step", {control_shift(SDLK_c)}, ui::copy_step, has_reached_step};
    case paste: return {Menu::edit, "Paste a grid", {control(SDLK_v)}, ui::paste};
    case edit_tools:
      return {Menu::edit, "Edit tools",
              {{SDLK_e}}, [](App& app) { app.show_tab(app.tab == Tab::edit ? Tab::run : Tab::edit); },
              always,     [](App& app) { return app.tab == Tab::edit; }};
    case next_tool: return {Menu::edit, "Next tool", {{SDLK_t}}, ui::next_tool};

    case play_or_pause:
      return {Menu::play, "Play or pause", {{SDLK_SPACE}, {SDLK_RETURN}}, ui::play_or_pause};
    case restart:
      return {Menu::play, "Restart", {{SDLK_r}}, [](App& app) { app.bench.playback().restart(); }};
    case step_on:
      return {Menu::play, "One step on", {{SDLK_RIGHT}}, [](App& app) { app.bench.playback().step_by(1); }};
    case step_back:
      return {Menu::play, "One step back", {{SDLK_LEFT}}, [](App& app) { app.bench.playback().step_by(-1); }};
    case first_step:
      return {Menu::play, "First step", {{SDLK_HOME}}, [](App& app) { app.bench.playback().seek(0); }};
    case last_step:
      return {Menu::play, "Last step", {{SDLK_END}}, [](App& app) {
                app.bench.playback().seek(workbench::Playback::end);
              }};
    case faster:
      return {Menu::play, "Faster", {{SDLK_PLUS}, {SDLK_EQUALS}, {SDLK_KP_PLUS}}, [](App& app) {
                app.bench.playback().change_speed(1);
              }};
    case slower:
      return {Menu::play, "Slower", {{SDLK_MINUS}, {SDLK_KP_MINUS}}, [](App& app) {
                app.bench.playback().change_speed(-1);
              }};

    case best_entry:
      return {Menu::puzzle,
              "Show the best entry",
              {{SDLK_b}},
              [](App& app) { beams_of(app)->show_part(Part::two); },
              [](App& app) { return beams_of(app) != nullptr; }};
    case sweep:
      return {Menu::puzzle,
              "Sweep all entries",
              {{SDLK_w}},
              [](App& app) { beams_of(app)->set_sweeping(!is_sweeping(app)); },
              [](App& app) { return beams_of(app) != nullptr && beams_of(app)->ranking(); },
              is_sweeping};
    case stuck_corners:
      return {Menu::puzzle,
              "Stuck corners",
              {{SDLK_c}},
              [](App& app) { lights_of(app)->show_part(sticks_corners(app) ? Part::one : Part::two); },
              has_corners,
              sticks_corners};
    case mark_corners:
      return {
          Menu::puzzle,
          "Mark what the corners change",
          {{SDLK_d}},
          [](App& app) {
            app.bench.set_colouring(marks_corners(app) ? scene::Colouring::age : scene::Colouring::corners);
          },
          has_corners,
          marks_corners};
    case check: return {Menu::puzzle, "Check my answer", {{SDLK_a}}, check_answer};
    case run_program:
      return {Menu::puzzle, "Run my program", {{SDLK_F5}}, [](App& app) { app.run_program(); }};
    case back_to_input:
      return {Menu::puzzle,
              "Back to my input",
              {{SDLK_BACKSPACE}},
              [](App& app) { app.bench.back_to_input(); },
              [](App& app) { return app.bench.shows_failing_grid(); }};

    case next_colouring: return {Menu::view, "Next colouring", {{SDLK_k}}, ui::next_colouring};
    case fit: return {Menu::view, "Fit the grid", {{SDLK_f}}, [](App& app) { app.camera.fit(); }};
    case zoom_in: return {Menu::view, "Zoom in", {{SDLK_PAGEUP}}, [](App& app) { zoom(app, 1.5); }};
    case zoom_out: return {Menu::view, "Zoom out", {{SDLK_PAGEDOWN}}, [](App& app) { zoom(app, 1 / 1.5); }};
    case cursor: return {Menu::view, "Cursor on the grid", {{SDLK_g}}, toggle_cursor};
    case grid_alone: return {Menu::view, "The grid alone", {{SDLK_F11}}, toggle_grid_alone};
    case comments: return {Menu::view, "The file's comments", {{SDLK_i}}, show_comments, has_comments};
    case hide_answers:
      return {Menu::view, "Hide answers",
              {{SDLK_h}}, [](App& app) { app.settings.values().hide_answers = !app.hides_answers(); },
              always,     [](App& app) { return app.hides_answers(); }};

    case pan_left: return {Menu::none, "Pan left", {control(SDLK_LEFT)}, [](App& app) { pan(app, {-1, 0}); }};
    case pan_right:
      return {Menu::none, "Pan right", {control(SDLK_RIGHT)}, [](App& app) { pan(app, {1, 0}); }};
    case pan_up: return {Menu::none, "Pan up", {control(SDLK_UP)}, [](App& app) { pan(app, {0, -1}); }};
    case pan_down: return {Menu::none, "Pan down", {control(SDLK_DOWN)}, [](App& app) { pan(app, {0, 1}); }};
    case menus: return {Menu::none, "Open the menus", {{SDLK_F10}}, open_menus};

    case welcome: return {Menu::help, "The first screen", {}, [](App& app) { app.show_welcome(); }};
    case keys: break;
  }
  return {Menu::help, "Keys", {{SDLK_F1}}, [](App& app) { app.dialog = KeysDialog{}; }};
}

}  // namespace

std::string Command::shortcut() const { return keys.empty() ? "" : keys.front().name(); }

std::span<const Command> commands() {
  static const auto all = [] {
    std::vector<Command> table;
    for (int id = 0; id <= static_cast<int>(CommandId::keys); ++id)
      table.push_back(make_command(CommandId{id}));
    return table;
  }();
  return all;
}

const Command& command(CommandId id) {
  assert(static_cast<std::size_t>(id) < commands().size());
  return commands()[static_cast<std::size_t>(id)];
}

void perform(const Command& command, App& app) {
  if (command.is_enabled(app)) app.notices.attempt([&] { command.action(app); });
}

const Command* command_for(const Key& key) {
  // Without Ctrl, Shift is ignored: many keyboards need it for '+'.
  const auto matches = [&](const Key& wanted) {
    return wanted.code == key.code && wanted.control == key.control &&
           (!key.control || wanted.shift == key.shift);
  };
  for (const Command& candidate : commands())
    if (std::ranges::any_of(candidate.keys, matches)) return &candidate;
  return nullptr;
}

bool repeats(const Command& command) {
  using enum CommandId;
  return std::ranges::any_of(std::array{undo, redo, step_on, step_back, faster, slower, best_entry, zoom_in,
                                        zoom_out, pan_left, pan_right, pan_up, pan_down},
                             [&](CommandId id) { return &ui::command(id) == &command; });
}

void command_button(const char* glyph, CommandId id, App& app) {
  const Command& wanted = command(id);
  if (icon_button(glyph, wanted.label, fmt::format("{} ({})", wanted.label, wanted.shortcut())))
    perform(wanted, app);
}

}  // namespace gridlight::ui
