#include "workbench/settings.hpp"

#include <catch.hpp>

#include "support/shell.hpp"

namespace gridlight::workbench {
namespace {

using namespace test;
using Files = std::vector<std::string>;

TEST_CASE_METHOD(Scratch, "Settings come back, and damage to them costs only the damaged value") {
  SettingsFile file(folder());
  file.values() = {{900, 700}, "light", 150, true};
  file.add_recent("/a b/c.txt");
  file.store();
  CHECK(SettingsFile(folder()).values() == file.values());
  CHECK(SettingsFile(folder()).recent_files() == Files{"/a b/c.txt"});
  for (const auto* damage :
       {"", "{", "[1]", "\xff", R"({"theme": "plaid", "recent_files": [1], "scale_percent": 1e9})"}) {
    write("settings.json", damage);
    CHECK(SettingsFile(folder()).values() == Settings{});
    CHECK(SettingsFile(folder()).recent_files().empty());
  }
  write("settings.json", R"({"version": 1, "theme": "light", "window_width": "wide"})");
  CHECK(SettingsFile(folder()).values().theme == "light");
}

TEST_CASE_METHOD(Scratch, "Each window writes only the settings that it has changed") {
  write("settings.json", R"({"version": 1, "recent_files": ["/old"], "of_a_later_version": 7})");
  SettingsFile first(folder());
  SettingsFile second(folder());
  first.values().hide_answers = true;
  first.add_recent("/first");
  first.store();
  second.values().window = {900, 700};
  second.add_recent("/second");
  second.store();

  const SettingsFile next(folder());
  CHECK(next.values() == Settings{.window = {900, 700}, .hide_answers = true});
  CHECK(next.recent_files() == Files{"/second", "/first", "/old"});
  CHECK_THAT(contents_of(folder() / "settings.json"), contains(R"("of_a_later_version": 7)"));
}

TEST_CASE("The settings of 0.1.0 open whole") {
  CHECK(SettingsFile(source_folder() / "tests/data/released/0.1.0").values() ==
        Settings{{1100, 700}, "dark", 0, true});
}

}  // namespace
}  // namespace gridlight::workbench
