#include <catch.hpp>
#include <map>

#include "base/text.hpp"
#include "support/shell.hpp"

namespace gridlight {
namespace {

namespace fs = std::filesystem;

const std::vector<std::string> layers = {"platform",  "base",  "beams", "lights", "puzzle",
                                         "formats",   "check", "scene", "render", "picture",
                                         "workbench", "ui",    "cli"};

/// The files that may include each library. All others in angle brackets are the system's.
const std::map<std::string, std::vector<std::string>> libraries = {
    {"CLI/", {"cli/"}},
    {"SDL", {"render/", "ui/"}},
    {"cgif.h", {"picture/"}},
    {"epoxy/", {"render/"}},
    {"fmt/", {""}},
    {"glm/", {"scene/", "render/", "picture/", "ui/"}},
    {"gtk/", {"ui/desktop_"}},
    {"hwy/", {"base/", "beams/", "lights/"}},
    {"imgui", {"ui/"}},
    {"nlohmann/", {"workbench/", "cli/"}},
    {"png.h", {"picture/"}},
    {"stb_", {"render/"}},
    {"utf8.h", {""}},
    {"zlib.h", {"base/"}}};

bool is_standard(std::string_view header) { return !is_among('.', header) && header != "csignal"; }

/// `file` counts from src/, and `header` has its quotes or brackets.
bool may_include(std::string_view file, std::string_view header) {
  const std::string_view folder = file.substr(0, file.find('/'));
  const std::string_view name = header.substr(1, header.find_first_of("\">", 1) - 1);
  const auto layer = std::ranges::find(layers, folder);
  if (layer == layers.end()) return false;
  if (header.starts_with('"')) {
    const std::string_view used = name.substr(0, name.find('/'));
    return std::ranges::find(layers, used) <= layer && !(folder == "lights" && used == "beams");
  }
  for (const auto& [library, places] : libraries)
    if (name.starts_with(library))
      return std::ranges::any_of(places, [&](const std::string& place) { return file.starts_with(place); });
  return is_standard(name) || folder == "platform";
}

TEST_CASE("The rules on includes refuse what they are there to refuse") {
  CHECK(may_include("platform/files.cpp", "<sys/stat.h>"));
  CHECK_FALSE(may_include("base/buffer.cpp", "<sys/mman.h>"));
  CHECK_FALSE(may_include("cli/main.cpp", "<unistd.h>"));
  CHECK_FALSE(may_include("cli/main.cpp", "<csignal>"));
  CHECK_FALSE(may_include("ui/window.cpp", "<windows.h>"));
  CHECK_FALSE(may_include("workbench/worker.cpp", "<SDL.h>"));
  CHECK_FALSE(may_include("platform/files.cpp", "\"base/error.hpp\""));
  CHECK_FALSE(may_include("lights/rule.cpp", "\"beams/floor.hpp\""));
}

TEST_CASE("Includes run one way, each library stays in its folders, and the system in platform/") {
  int includes = 0;
  for (const auto& file : fs::recursive_directory_iterator(test::source_folder() / "src")) {
    if (!file.path().extension().string().ends_with("pp")) continue;
    const std::string source = test::contents_of(file.path());
    for (std::string_view rest = source; !rest.empty();) {
      std::string_view line = take_line(rest);
      if (!take_prefix(line, "#include ")) continue;
      INFO(file.path() << " includes " << line);
      CHECK(may_include(file.path().lexically_relative(test::source_folder() / "src").string(), line));
      // A header of the system's in one of platform's would reach every folder.
      if (file.path().parent_path().filename() == "platform" && file.path().extension() == ".hpp")
        CHECK(may_include("base/any.cpp", line));
      ++includes;
    }
  }
  CHECK(includes > 0);
}

}  // namespace
}  // namespace gridlight
