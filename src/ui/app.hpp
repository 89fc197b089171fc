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

enum class Menu { file, edit, play, puzzle, view, help, none };

struct Welcome {
  std::uint64_t document_id;  ///< any other closes it
  bool leads_to_check = false;
  float height = 0;  ///< of its contents in the last frame
};

struct KeysDialog {};
struct CommentsDialog {
  std::string title;
  std::vector<std::string> comments;
};
using Dialog = std::variant<std::monostate, KeysDialog, CommentsDialog, NewGridForm, ExportForm>;

/// A workspace, and all else that the panels and commands share.
struct App : workbench::Workspace {
  explicit App(const workbench::Host& event_loop);

  Exporter exporter;
  Desktop desktop;

  scene::Camera camera;
  scene::Framing framing;  ///< of the last frame
  Tab tab = Tab::run;
  std::optional<Welcome> welcome;
  bool shows_grid_alone = false;
  std::optional<Menu> menu_to_open;
  /// The cell that the keys are on, while the grid has the focus.
  std::optional<Point> cursor;
  Dialog dialog;
  std::size_t tool = 0;
  Forms forms;
  /// The entry under the pointer in the table, which the canvas previews in the next frame.
  std::optional<beams::Entry> entry_in_table;
  /// The key that went down for this frame, if a dialog is to have it.
  SDL_Keycode dialog_key = SDLK_UNKNOWN;
  /// The same, if it went to a field of the dialog.
  SDL_Keycode field_key = SDLK_UNKNOWN;

  /// Whether a dialog has the keyboard and the pointer.
  bool is_modal() const { return !std::holds_alternative<std::monostate>(dialog) || !prompts.empty(); }

  void show_welcome();
  /// Brings the side panel back too.
  void show_tab(Tab wanted);
  std::vector<workbench::Activity> all_activities();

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

  /// Asks first if that would stop an export.
  void ask_to_quit();

  /// Closes the first screen once a grid has been opened. Says whether it did.
  bool update_welcome();
  /// Says whether there is anything new.
  bool update_exports();
  /// Takes in the desktop's answers, and opens the file dialog when a prompt needs it. Says whether there is
  /// anything new.
  bool update_desktop();
};

}  // namespace gridlight::ui
