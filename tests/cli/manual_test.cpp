#include <catch.hpp>

#include "base/text.hpp"
#include "support/shell.hpp"

namespace gridlight {
namespace {

using namespace test;

struct Example {
  std::string command;
  std::string output;
};

/// The commands of a page's console blocks, each with the lines below it.
std::vector<Example> examples_in(std::string_view page) {
  std::vector<Example> examples;
  for (bool in_block = false; !page.empty();) {
    std::string_view line = take_line(page);
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && take_prefix(line, "$ ")) {
      const std::string program = take_prefix(line, "./run") ? "gridlight" : "";
      examples.push_back({program + std::string(line), ""});
    } else if (in_block) {
      examples.back().output += std::string(line) + '\n';
    }
  }
  return examples;
}

TEST_CASE("The manual's examples print what it says") {
  for (const char* page : {"README.md", "docs/command-line.md", "docs/checking.md"}) {
    const Scratch scratch;
    std::filesystem::create_directory_symlink(source_folder() / "data", scratch / "data");
    std::filesystem::copy(source_folder() / "tests/cli/solvers", scratch.folder());
    const std::vector<Example> examples = examples_in(contents_of(source_folder() / page));
    REQUIRE_FALSE(examples.empty());
    for (const auto& [command, output] : examples) {
      CAPTURE(page, command);
      const Outcome outcome = scratch.run(command);
      const std::size_t end = output.ends_with("\n...\n") ? output.size() - 4 : std::string::npos;
      CHECK(outcome.status < 2);
      CHECK(outcome.out.substr(0, end) == output.substr(0, end));
    }
  }
}

}  // namespace
}  // namespace gridlight
