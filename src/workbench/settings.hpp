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
  std::vector<std::string> recent_files;  ///< the latest first

  bool operator==(const Settings&) const = default;
  void add_recent(const std::filesystem::path& path);
};

/// Never fails: whatever is missing or damaged keeps its default.
Settings load_settings(const std::filesystem::path& folder);
void save_settings(const Settings& settings, const std::filesystem::path& folder);

}  // namespace gridlight::workbench
