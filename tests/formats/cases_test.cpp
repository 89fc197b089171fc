// Runs the program on each file of tests/data/cases. A row of cases.tsv expects either the answers, or
// `refused PATTERN`: status 2, nothing on standard output, and a message that matches.
#include <catch.hpp>
#include <regex>
#include <sstream>

#include "base/text.hpp"
#include "support/shell.hpp"

namespace gridlight::formats {
namespace {

using namespace test;

/// The last word of each line, with spaces between.
std::string answers_in(std::string_view out) {
  std::string answers;
  while (!out.empty()) {
    const std::string_view line = take_line(out);
    (answers += ' ') += line.substr(line.rfind(' ') + 1);
  }
  return std::string(trim(answers));
}

TEST_CASE("Each sample file gives its answers or its error, from a file and from a pipe") {
  const auto folder = source_folder() / "tests/data/cases";
  std::istringstream table(contents_of(folder / "cases.tsv"));
  std::string file;
  std::string options;
  std::string expected;
  std::getline(table, file);
  int cases = 0;
  while (std::getline(table, file, '\t') && std::getline(table, options, '\t') &&
         std::getline(table, expected)) {
    // Under a neutral name, so that neither the format nor the message can come from it.
    const Scratch scratch;
    std::filesystem::copy_file(folder / file, scratch / "input");
    for (const std::string command : {"gridlight solve input ", "cat input | gridlight solve - "}) {
      const Outcome outcome = scratch.run(command + options);
      CAPTURE(file, command, expected, outcome.err);
      if (std::string_view message = expected; take_prefix(message, "refused ")) {
        CHECK(outcome.status == 2);
        CHECK(outcome.out.empty());
        CHECK(std::regex_search(outcome.err, std::regex(std::string(message), std::regex::icase)));
      } else {
        CHECK(outcome.status == 0);
        CHECK(answers_in(outcome.out) == expected);
      }
    }
    ++cases;
  }
  CHECK(cases > 90);
}

}  // namespace
}  // namespace gridlight::formats
