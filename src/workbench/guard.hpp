#pragma once

#include "workbench/saver.hpp"

namespace gridlight::workbench {

/// Stands between unsaved work and whatever would end it, such as opening another grid or quitting.
class Guard {
 public:
  Guard(const Workbench& bench, Saver& saver, Prompts& prompts)
      : bench_(bench), saver_(saver), prompts_(prompts) {}

  /// Runs `action` once the open document is saved or given up, and never if the user cancels. It takes the
  /// place of an action that is still waiting.
  void when_nothing_is_lost(const Action& action);

  /// Says whether the action that was waiting has gone on.
  bool update();

 private:
  /// A save or a prompt under way may yet settle the matter.
  bool must_wait() const { return saver_.is_busy() || (bench_.document().is_unsaved() && !prompts_.empty()); }

  const Workbench& bench_;
  Saver& saver_;
  Prompts& prompts_;
  Action waiting_;
};

}  // namespace gridlight::workbench
