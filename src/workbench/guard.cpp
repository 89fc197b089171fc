#include "workbench/guard.hpp"

#include <utility>

namespace gridlight::workbench {

void Guard::when_nothing_is_lost(const Action& action) {
  const Document& document = bench_.document();
  waiting_ = must_wait() ? action : nullptr;
  if (waiting_) return;
  if (!document.is_unsaved()) return action();
  // Either answer is about the work as it is now. Whatever has changed by then is asked about again.
  const Action ask_again = [=, this] { when_nothing_is_lost(action); };
  const Action save = [=, this, work = document.work()] { saver_.save(work, ask_again); };
  const Action discard = [=, this, revision = document.revision()] {
    bench_.document().revision() == revision ? action() : ask_again();
  };
  prompts_.ask({"Save your changes?",
                document.origin().name + (document.has_edits() ? " has changes that are not saved."
                                                               : " is no longer on disk as it is here."),
                {{"Save", save}, {"Discard", discard}, {"Cancel"}}});
}

bool Guard::update() {
  if (!waiting_ || must_wait()) return false;
  when_nothing_is_lost(std::exchange(waiting_, nullptr));
  return true;
}

}  // namespace gridlight::workbench
