#pragma once

#include <SDL.h>

#include <optional>
#include <string>

#include "picture/options.hpp"
#include "scene/compose.hpp"
#include "ui/clipboard.hpp"
#include "ui/exporter.hpp"
#include "ui/file_dialog.hpp"
#include "ui/forms.hpp"
#include "workbench/files.hpp"
#include "workbench/settings.hpp"
#include "workbench/workbench.hpp"

namespace gridlight::ui {

enum class Tab { run, edit, check };
enum class Dialog { none, keys, new_grid, export_picture };

/// All that the panels and commands share.
struct App {
  explicit App(const workbench::Host& host, workbench::Settings remembered);

  workbench::Settings settings;
  workbench::Workbench bench;
  workbench::Files files;
  Exporter exporter;
  FileDialog file_dialog;
  Clipboard clipboard;

  scene::Camera camera;
  scene::Framing framing;  ///< of the last frame
  Tab tab = Tab::run;
  Dialog dialog = Dialog::none;
  std::size_t tool = 0;
  Forms forms;
  /// The entry under the pointer in the table, which the canvas previews in the next frame.
  std::optional<beams::Entry> entry_in_table;
  /// The key that went down for this frame, if a dialog is to have it.
  SDL_Keycode dialog_key = SDLK_UNKNOWN;

  /// Whether a dialog has the keyboard and the pointer.
  bool is_modal() const { return dialog != Dialog::none || files.prompt() || file_dialog.is_open(); }

  /// A number that could spoil the puzzle, or dots if answers are hidden.
  std::string spoiler(std::uint64_t number) const;

  /// The picture of the final frame of what is being played.
  picture::Options picture_options() const;
  void export_picture(const picture::Options& options);
  void copy(const std::string& text, std::string_view what);

  /// Asks where to save, and adds the suggestion's ending to a name that has none.
  void ask_where(const std::string& title, const std::filesystem::path& suggestion,
                 FileDialog::Chosen chosen);

  /// Runs `action`, and shows what it throws. Says whether it went well.
  bool attempt(const std::function<void()>& action);
};

}  // namespace gridlight::ui
