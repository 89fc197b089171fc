// Files and processes, for tests that use Gridlight as its users do.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace gridlight::test {

/// The top of the checkout.
std::filesystem::path source_folder();
std::filesystem::path gridlight_program();

std::string contents_of(const std::filesystem::path& path);

/// From the environment.
int number_from(const char* variable, int otherwise);

/// In single quotes, for the shell.
std::string quoted(const std::string& word);

/// For `ulimit`. A thread's stack is then larger than all memory. Unlike a limit on processes, it binds root
/// too.
constexpr std::string_view limits_that_allow_no_thread = "-s 4000000 -v 3000000";

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// A new folder that goes away with the object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::filesystem::path operator/(std::string_view name) const { return folder_ / name; }
  const std::filesystem::path& folder() const { return folder_; }
  std::filesystem::path write(std::string_view name, std::string_view text) const;

  /// The names in the folder, sorted.
  std::vector<std::string> names() const;

  /// Runs a bash command in the folder, with `gridlight` on the path and no display.
  Outcome run(const std::string& command) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace gridlight::test
