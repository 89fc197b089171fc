#include "workbench/settings.hpp"

#include <utf8.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>

#include "platform/atomic_file.hpp"
#include "platform/files.hpp"
#include "scene/theme.hpp"

namespace gridlight::workbench {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr std::size_t most_recent_files = 10;
constexpr const char* file_name = "settings.json";

template <class Value>
void read(const Json& object, const char* key, Value& value) {
  try {
    value = object.at(key).get<Value>();
  } catch (const Json::exception&) {
    // One damaged value costs only itself.
  }
}

}  // namespace

void Settings::add_recent(const fs::path& path) {
  const std::string name = path.string();
  if (!utf8::is_valid(name.begin(), name.end())) return;  // JSON could not hold it
  std::erase(recent_files, name);
  recent_files.insert(recent_files.begin(), name);
  recent_files.resize(std::min(recent_files.size(), most_recent_files));
}

Settings load_settings(const fs::path& folder) {
  Settings settings;
  std::error_code ignored;
  if (!fs::is_regular_file(folder / file_name, ignored)) return settings;
  const Json object = Json::parse(std::ifstream(folder / file_name), nullptr, false);
  read(object, "window_width", settings.window.width);
  read(object, "window_height", settings.window.height);
  read(object, "theme", settings.theme);
  read(object, "scale_percent", settings.scale_percent);
  read(object, "hide_answers", settings.hide_answers);
  read(object, "recent_files", settings.recent_files);

  settings.window = {std::clamp(settings.window.width, 800, 8192),
                     std::clamp(settings.window.height, 600, 8192)};
  if (settings.scale_percent < 100 || settings.scale_percent > 400) settings.scale_percent = 0;
  if (std::ranges::count(scene::themes(), settings.theme, &scene::Theme::name) == 0)
    settings.theme = Settings{}.theme;
  settings.recent_files.resize(std::min(settings.recent_files.size(), most_recent_files));
  return settings;
}

void save_settings(const Settings& settings, const fs::path& folder) {
  const Json object = {{"version", 1},
                       {"window_width", settings.window.width},
                       {"window_height", settings.window.height},
                       {"theme", settings.theme},
                       {"scale_percent", settings.scale_percent},
                       {"hide_answers", settings.hide_answers},
                       {"recent_files", settings.recent_files}};
  platform::make_private_folder(folder);
  platform::write_file(folder / file_name, object.dump(2) + '\n');
}

}  // namespace gridlight::workbench
