#pragma once

#include "workbench/document.hpp"
#include "workbench/recovery_file.hpp"
#include "workbench/worker.hpp"

namespace gridlight::workbench {

/// Keeps a recovery file of the open document while that is unsaved, off the caller's thread.
class Recovery {
 public:
  Recovery(const Host& host, const Document& document, std::filesystem::path folder);

  const std::filesystem::path& folder() const { return folder_; }

  /// Goes on with the file of work that has just been restored, so that the work is never without one.
  void adopt(std::shared_ptr<RecoveryFile> file);

  /// Says whether a copy has ended.
  bool update();
  bool is_busy() const { return worker_ && (worker_->is_busy() || kept_revision_ != document_.revision()); }

  /// For a clean exit. Nothing is written after it.
  void discard();

 private:
  void copy_work();

  Host host_;
  const Document& document_;
  std::filesystem::path folder_;
  std::shared_ptr<RecoveryFile> file_;
  std::uint64_t kept_revision_;
  Clock::time_point not_before_;
  std::optional<Worker> worker_;
};

}  // namespace gridlight::workbench
