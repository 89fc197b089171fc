#include "support/shell.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "platform/descriptor.hpp"

namespace gridlight::test {

namespace fs = std::filesystem;

fs::path source_folder() { return GRIDLIGHT_SOURCE_DIR; }
fs::path gridlight_program() { return GRIDLIGHT_PROGRAM; }

std::string contents_of(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

int number_from(const char* variable, int otherwise) {
  const char* const value = std::getenv(variable);
  return value != nullptr ? std::stoi(value) : otherwise;
}

std::string quoted(const std::string& word) {
  std::string text = "'";
  for (const char c : word) text += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return text + "'";
}

Scratch::Scratch() {
  std::string name = fs::temp_directory_path() / "gridlight-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw platform::last_error("cannot make a scratch folder");
  folder_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

fs::path Scratch::write(std::string_view name, std::string_view text) const {
  std::ofstream(folder_ / name, std::ios::binary) << text;
  return folder_ / name;
}

std::vector<std::string> Scratch::names() const {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(folder_)) names.push_back(entry.path().filename());
  std::ranges::sort(names);
  return names;
}

Outcome Scratch::run(const std::string& command) const {
  const Scratch streams;
  const std::string line = fmt::format(
      "cd {} && unset DISPLAY WAYLAND_DISPLAY && PATH={}:\"$PATH\" bash -c {} </dev/null >{} 2>{}",
      test::quoted(folder_), test::quoted(gridlight_program().parent_path()), test::quoted(command),
      test::quoted(streams / "out"), test::quoted(streams / "err"));
  const int status = std::system(line.c_str());
  return {WEXITSTATUS(status), contents_of(streams / "out"), contents_of(streams / "err")};
}

}  // namespace gridlight::test
