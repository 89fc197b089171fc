#pragma once

#include "workbench/notices.hpp"
#include "workbench/workbench.hpp"

namespace gridlight::workbench {

/// Notices when another program changes or removes the open file, and reads it again unless it has edits
/// here.
class Watcher {
 public:
  Watcher(const Host& host, Workbench& bench, Notices& notices)
      : bench_(bench), notices_(notices), worker_(host) {}

  /// Says whether there is anything new to show.
  bool look();

  /// Looks now and then. Says whether there is anything new to show.
  bool update();
  bool is_busy() const { return worker_.is_busy(); }
  void list_activities(std::vector<Activity>& activities);

 private:
  void read_again(const platform::FileStamp& stamp);

  Workbench& bench_;
  Notices& notices_;
  Clock::time_point next_look_;
  /// A version that could not be read, or was not waited for. The document's own stamp does not move on to
  /// it, so that saving asks.
  std::optional<platform::FileStamp> passed_over_;
  std::optional<platform::FileStamp> announced_;  ///< the last version that edits here kept out
  Worker worker_;
};

}  // namespace gridlight::workbench
