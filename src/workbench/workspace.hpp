#pragma once

#include "workbench/opener.hpp"
#include "workbench/program_checker.hpp"
#include "workbench/restorer.hpp"
#include "workbench/watcher.hpp"

namespace gridlight::workbench {

/// All that a window shows and does, without the window. Each member owns its state, and uses only those
/// above it. It starts on the first example.
class Workspace {
 public:
  Workspace(Host event_loop, const std::filesystem::path& config_folder,
            const std::filesystem::path& state_folder);

  Notices notices;
  Prompts prompts;
  SettingsFile settings;
  const Host host;  ///< whose errors become notices
  Workbench bench;
  Saver saver;
  Guard guard;
  Opener opener;
  Watcher watcher;
  Recovery recovery;
  Restorer restorer;
  ProgramChecker program;

  /// Waits for saves, and asks about unsaved work.
  void quit();
  bool has_quit() const { return has_quit_; }

  /// Takes in the results of all but the bench, which moves with the clock. Says whether there is any.
  bool update_files();
  bool are_files_busy() const;
  std::vector<Activity> activities();

 private:
  bool has_quit_ = false;
};

}  // namespace gridlight::workbench
