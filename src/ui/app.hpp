#pragma once

#include <SDL.h>

#include <variant>

#include "scene/compose.hpp"
#include "ui/desktop.hpp"
#include "ui/exporter.hpp"
#include "ui/forms.hpp"
#include "workbench/workspace.hpp"

namespace gridlight::ui {

using workbench::BeamsBench;
using workbench::LightsBench;

enum class Tab { run, edit, check };

struct KeysDialog {};
using Dialog = std::variant<std::monostate, KeysDialog, NewGridForm, ExportForm>;

/// A workspace, and all else that the panels and commands share.
struct App : workbench::Workspace {
  explicit App(const workbench::Host& event_loop);

  Exporter exporter;
  Desktop desktop;

  scene::Camera camera;
  scene::Framing framing;  ///< of the last frame
  Tab tab = Tab::run;
  Dialog dialog;
  std::size_t tool = 0;
  Forms forms;
  /// The entry under the pointer in the table, which the canvas previews in the next frame.
  std::optional<beams::Entry> entry_in_table;
  /// The key that went down for this frame, if a dialog is to have it.
  SDL_Keycode dialog_key = SDLK_UNKNOWN;

  /// Whether a dialog has the keyboard and the pointer.
  bool is_modal() const { return !std::holds_alternative<std::monostate>(dialog) || !prompts.empty(); }

  bool hides_answers() const { return settings.values().hide_answers; }
  /// A number that could spoil the puzzle, or dots if answers are hidden.
  std::string spoiler(std::uint64_t number) const;

  /// The final frame of what is being played, as it is now.
  Export final_frame() const;
  /// Asks where to write it, and does.
  void export_picture(const Export& picture);

  /// With the command and the folder of the Check tab.
  void run_program();

  void copy(const std::string& text, std::string_view what);

  /// Takes in the desktop's answers, and opens the file dialog when a prompt needs it. Says whether there is
  /// anything new.
  bool update_desktop();
};

}  // namespace gridlight::ui
