#include "workbench/settings.hpp"

#include <utf8.h>

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>
#include <utility>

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

/// An empty one if the file is missing or damaged.
Json read_object(const fs::path& folder) {
  if (std::error_code ignored; !fs::is_regular_file(folder / file_name, ignored)) return Json::object();
  const Json object = Json::parse(std::ifstream(folder / file_name), nullptr, false);
  return object.is_object() ? object : Json::object();
}

Settings settings_in(const Json& object) {
  Settings settings;
  read(object, "window_width", settings.window.width);
  read(object, "window_height", settings.window.height);
  read(object, "theme", settings.theme);
  read(object, "scale_percent", settings.scale_percent);
  read(object, "hide_answers", settings.hide_answers);

  settings.window = {std::clamp(settings.window.width, 800, 8192),
                     std::clamp(settings.window.height, 600, 8192)};
  if (settings.scale_percent < 100 || settings.scale_percent > 400) settings.scale_percent = 0;
  if (std::ranges::count(scene::themes(), settings.theme, &scene::Theme::name) == 0)
    settings.theme = Settings{}.theme;
  return settings;
}

Json to_json(const Settings& settings) {
  return {{"version", 1},
          {"window_width", settings.window.width},
          {"window_height", settings.window.height},
          {"theme", settings.theme},
          {"scale_percent", settings.scale_percent},
          {"hide_answers", settings.hide_answers}};
}

std::vector<std::string> recent_files_in(const Json& object) {
  std::vector<std::string> files;
  read(object, "recent_files", files);
  files.resize(std::min(files.size(), most_recent_files));
  return files;
}

void put_first(const std::string& file, std::vector<std::string>& files) {
  std::erase(files, file);
  files.insert(files.begin(), file);
  files.resize(std::min(files.size(), most_recent_files));
}

}  // namespace

SettingsFile::SettingsFile(fs::path folder) : folder_(std::move(folder)) {
  const Json object = read_object(folder_);
  stored_values_ = values_ = settings_in(object);
  recent_files_ = recent_files_in(object);
}

void SettingsFile::add_recent(const fs::path& path) {
  const std::string name = path.string();
  if (!utf8::is_valid(name.begin(), name.end())) return;  // JSON could not hold it
  put_first(name, recent_files_);
  unstored_files_.push_back(name);
}

void SettingsFile::store() {
  if (values_ == stored_values_ && unstored_files_.empty()) return;
  // Counted as stored even if that fails, so that the error comes once.
  const Json changes = Json::diff(to_json(std::exchange(stored_values_, values_)), to_json(values_));
  const std::vector<std::string> added = std::exchange(unstored_files_, {});

  platform::make_private_folder(folder_);
  const auto lock = platform::FileLock::take(folder_ / "settings.lock", platform::FileLock::IfHeld::wait);
  Json object = read_object(folder_);
  recent_files_ = recent_files_in(object);
  for (const std::string& file : added) put_first(file, recent_files_);
  object.update(to_json(settings_in(object)).patch(changes));
  object["recent_files"] = recent_files_;
  platform::write_file(folder_ / file_name, object.dump(2) + '\n');
}

}  // namespace gridlight::workbench
