// The one table of commands. Keys, menus, buttons and the F1 list all come from it.
#pragma once

#include <SDL.h>

#include <span>
#include <string>
#include <vector>

#include "ui/app.hpp"

namespace gridlight::ui {

enum class Menu { file, edit, play, puzzle, view, help };

/// In the order of the menus.
enum class CommandId {
  new_grid,
  open,
  save,
  save_as,
  export_final_frame,
  export_with_options,
  quit,
  undo,
  redo,
  copy_grid,
  copy_step,
  paste,
  edit_tools,
  play_or_pause,
  restart,
  step_on,
  step_back,
  first_step,
  last_step,
  faster,
  slower,
  best_entry,
  sweep,
  stuck_corners,
  mark_corners,
  check,
  run_program,
  back_to_input,
  fit,
  zoom_in,
  zoom_out,
  hide_answers,
  keys,  ///< the last
};

struct Key {
  SDL_Keycode code = SDLK_UNKNOWN;
  bool control = false;
  bool shift = false;
};

struct Command {
  Menu menu;
  std::string label;
  std::vector<Key> keys;
  void (*action)(App&);
  bool (*is_enabled)(App&) = [](App&) { return true; };
  bool (*is_ticked)(App&) = [](App&) { return false; };

  /// "Ctrl+Shift+S"; empty if it has no key.
  std::string shortcut() const;
};

std::span<const Command> commands();
const Command& command(CommandId id);

/// Does nothing if it is not enabled, and shows what it throws.
void perform(const Command& command, App& app);

/// Performs the command of a key, if it has one. While text is typed, only those of the File menu and the
/// function keys count.
void perform_key(const SDL_KeyboardEvent& key, bool is_typing, App& app);

/// A small button for a command, with its name and key as the tooltip.
void command_button(const char* glyph, CommandId id, App& app);

}  // namespace gridlight::ui
