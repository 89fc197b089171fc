#include <catch.hpp>
#include <map>

#include "base/text.hpp"
#include "support/shell.hpp"

namespace gridlight {
namespace {

namespace fs = std::filesystem;

const std::vector<std::string> layers = {"base",  "beams",  "lights",  "puzzle",    "formats", "check",
                                         "scene", "render", "picture", "workbench", "ui",      "cli"};

/// The folders that may include each library.
const std::map<std::string, std::vector<std::string>> confined = {{"epoxy/", {"render"}},
                                                                  {"imgui", {"ui"}},
                                                                  {"gtk/", {"ui"}},
                                                                  {"SDL", {"render", "ui"}},
                                                                  {"CLI/", {"cli"}}};

void check_include(const std::string& folder, std::string_view header) {
  const auto layer = std::ranges::find(layers, folder);
  REQUIRE(layer != layers.end());
  if (take_prefix(header, "\"")) {
    const std::string_view used = header.substr(0, header.find('/'));
    CHECK(std::ranges::find(layers, used) <= layer);
    CHECK_FALSE((folder == "lights" && used == "beams"));
  }
  for (const auto& [library, folders] : confined)
    if (header.starts_with('<' + library)) CHECK(std::ranges::count(folders, folder) == 1);
}

TEST_CASE("Includes run one way, and each library stays in its folders") {
  int includes = 0;
  for (const auto& file : fs::recursive_directory_iterator(test::source_folder() / "src")) {
    if (!file.path().extension().string().ends_with("pp")) continue;
    const std::string source = test::contents_of(file.path());
    for (std::string_view rest = source; !rest.empty();) {
      std::string_view line = take_line(rest);
      if (!take_prefix(line, "#include ")) continue;
      INFO(file.path() << " includes " << line);
      check_include(file.path().parent_path().filename(), line);
      ++includes;
    }
  }
  CHECK(includes > 0);
}

}  // namespace
}  // namespace gridlight
