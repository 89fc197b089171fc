// The one table of commands. Keys, menus, buttons and the F1 list all come from it.
#pragma once

#include <SDL.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/app.hpp"

namespace gridlight::ui {

struct Key {
  SDL_Keycode code = SDLK_UNKNOWN;
  bool control = false;
  bool shift = false;
};

struct Command {
  std::string_view menu;
  std::string label;
  std::vector<Key> keys;
  void (*run)(App&);
  bool (*is_enabled)(const App&) = [](const App&) { return true; };
  bool (*is_ticked)(const App&) = nullptr;

  /// "Ctrl+Shift+S"; empty if it has no key.
  std::string shortcut() const;
};

std::span<const Command> commands();
const Command& command(std::string_view label);

void run_command(const Command& command, App& app);

/// Runs the command of a key, if it has one. While text is typed, only those of the File menu count.
void run_key(const SDL_KeyboardEvent& key, bool is_typing, App& app);

/// A small button for a command, with its name and key as the tooltip.
void command_button(const char* glyph, std::string_view label, App& app);

}  // namespace gridlight::ui
