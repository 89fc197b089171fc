// Unsaved work is copied to a file in the user's state folder, and that is removed when the work is saved or
// given up. Each running Gridlight holds a lock beside its file, so a file whose lock is free was left by a
// crash.
//
// Version 1: a line of JSON with version, kind, name and path; then the grid, as plain rows or as RLE.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "platform/files.hpp"
#include "workbench/document.hpp"
#include "workbench/worker.hpp"

namespace gridlight::workbench {

struct Work {
  Puzzle puzzle;
  Origin origin;
};

/// A recovery file, and the lock that keeps other windows from it.
class RecoveryFile {
 public:
  /// A new one in `folder`.
  static std::shared_ptr<RecoveryFile> create(const std::filesystem::path& folder);
  /// The latest that a crash has left, if any.
  static std::shared_ptr<RecoveryFile> find_abandoned(const std::filesystem::path& folder);

  RecoveryFile(std::filesystem::path path, platform::FileLock lock)
      : path_(std::move(path)), lock_(std::move(lock)) {}
  ~RecoveryFile();

  const std::filesystem::path& path() const { return path_; }
  std::string name_of_work() const;
  Work read(const Job& job) const;
  void write(const Work& work, const Job& job) const;
  void remove() const;

 private:
  std::filesystem::path path_;
  platform::FileLock lock_;
};

/// Keeps a recovery file in step with a document, off the caller's thread.
class Recovery {
 public:
  Recovery(const Host& host, const Worker::OnError& on_error, std::filesystem::path folder);

  const std::filesystem::path& folder() const { return folder_; }

  /// Goes on with the file of restored work, so that the work is never without one.
  void adopt(std::shared_ptr<RecoveryFile> file);
  void note_change() { is_behind_ = true; }
  void update(const Document& document);
  bool is_settled() const { return !is_behind_ && !(worker_ && worker_->is_busy()); }

  /// For a clean exit. Nothing is written after it.
  void discard();

 private:
  std::filesystem::path folder_;
  std::shared_ptr<RecoveryFile> file_;
  std::shared_ptr<RecoveryFile> replaced_;
  bool is_behind_ = false;
  Clock::time_point not_before_;
  std::optional<Worker> worker_;
};

}  // namespace gridlight::workbench
