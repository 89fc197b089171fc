#pragma once

#include "workbench/notices.hpp"
#include "workbench/workbench.hpp"

namespace gridlight::workbench {

/// Reads the open file again when another program changes it, unless it has edits here.
class Watcher {
 public:
  Watcher(const Host& host, Workbench& bench, Notices& notices)
      : bench_(bench), notices_(notices), worker_(host) {}

  /// Starts to read the file if it has changed.
  void look();

  /// Looks now and then. Says whether a reading has ended.
  bool update();
  bool is_busy() const { return worker_.is_busy(); }
  void list_activities(std::vector<Activity>& activities);

 private:
  Workbench& bench_;
  Notices& notices_;
  Clock::time_point next_look_;
  /// A version that could not be read, or was not waited for. The document's own stamp does not move on to
  /// it, so that saving asks.
  std::optional<platform::FileStamp> passed_over_;
  Worker worker_;
};

}  // namespace gridlight::workbench
