// The one table of commands. Keys, menus, buttons and the F1 list all come from it.
#pragma once

#include <SDL.h>

#include <array>
#include <span>
#include <string>
#include <vector>

#include "ui/app.hpp"
#include "ui/key.hpp"

namespace gridlight::ui {

constexpr std::array<const char*, 6> menu_names = {"File", "Edit", "Play", "Puzzle", "View", "Help"};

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
  next_tool,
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
  next_colouring,
  fit,
  zoom_in,
  zoom_out,
  cursor,
  grid_alone,
  comments,
  hide_answers,
  pan_left,
  pan_right,
  pan_up,
  pan_down,
  menus,
  welcome,
  keys,  ///< the last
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

/// Null if the key has none.
const Command* command_for(const Key& key);

/// Whether holding its key does it again and again.
bool repeats(const Command& command);

/// A small button for a command, with its name and key as the tooltip.
void command_button(const char* glyph, CommandId id, App& app);

}  // namespace gridlight::ui
