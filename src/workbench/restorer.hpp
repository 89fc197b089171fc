#pragma once

#include <deque>

#include "workbench/guard.hpp"
#include "workbench/recovery.hpp"

namespace gridlight::workbench {

/// Offers the work that crashes have left, one piece after the other.
class Restorer {
 public:
  Restorer(const Host& host, Workbench& bench, Guard& guard, Recovery& recovery, Prompts& prompts,
           Notices& notices)
      : bench_(bench),
        guard_(guard),
        recovery_(recovery),
        prompts_(prompts),
        notices_(notices),
        worker_(host) {}

  void find_abandoned_work();
  bool has_offers() const { return !offers_.empty(); }
  void offer_next();

  /// Says whether a reading has ended.
  bool update() { return worker_.deliver(); }
  bool is_busy() const { return worker_.is_busy(); }
  void list_activities(std::vector<Activity>& activities);

 private:
  void restore(const std::shared_ptr<RecoveryFile>& file);

  Workbench& bench_;
  Guard& guard_;
  Recovery& recovery_;
  Prompts& prompts_;
  Notices& notices_;
  std::deque<std::shared_ptr<RecoveryFile>> offers_;
  Worker worker_;
};

}  // namespace gridlight::workbench
