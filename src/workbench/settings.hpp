#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/geometry.hpp"

namespace gridlight::workbench {

/// What is remembered between starts.
struct Settings {
  Size window = {1280, 800};  ///< at a scale of 100%
  std::string theme = "dark";
  int scale_percent = 0;  ///< 0 follows the desktop
  bool hide_answers = false;

  bool operator==(const Settings&) const = default;
};

/// Owns the settings and the recent files, and keeps them in a file that other windows write too.
class SettingsFile {
 public:
  /// Never fails: whatever is missing or damaged keeps its default.
  explicit SettingsFile(std::filesystem::path folder);

  Settings& values() { return values_; }
  const Settings& values() const { return values_; }

  /// The latest first.
  const std::vector<std::string>& recent_files() const { return recent_files_; }
  void add_recent(const std::filesystem::path& path);

  /// Writes what has changed here since the last time, and leaves the rest as the file has it.
  void store();

 private:
  std::filesystem::path folder_;
  Settings values_;
  Settings stored_values_;
  std::vector<std::string> recent_files_;
  std::vector<std::string> unstored_files_;  ///< in the order in which they were added
};

}  // namespace gridlight::workbench
