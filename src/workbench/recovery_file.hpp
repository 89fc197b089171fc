// Unsaved work is copied to a file in the user's state folder, and that is removed when the work is saved or
// given up. Each running Gridlight holds a lock beside its file, so a file whose lock is free was left by a
// crash.
//
// Version 1: a line of JSON with version, kind, name and path; then the grid, as plain rows or as RLE.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "platform/files.hpp"
#include "workbench/origin.hpp"

namespace gridlight::workbench {

/// A recovery file, and the lock that keeps other windows from it.
class RecoveryFile {
 public:
  /// A new one in `folder`.
  static std::shared_ptr<RecoveryFile> create(const std::filesystem::path& folder);
  /// Those that crashes have left, the latest first.
  static std::vector<std::shared_ptr<RecoveryFile>> find_abandoned(const std::filesystem::path& folder);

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

}  // namespace gridlight::workbench
