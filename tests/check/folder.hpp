#pragma once

#include <catch.hpp>
#include <nlohmann/json.hpp>

#include "cases.hpp"

namespace gridlight::test {

/// A user's project, with the floor or the board as `day/input.txt` and `inputs/day.txt`, and the solver as
/// `day/solver`. Commands run in `day`, and temporary files are made in `temporary`.
class Project : public Scratch {
 public:
  explicit Project(const std::string& input = contents_of(case_path("floor.txt"))) {
    for (const char* name : {"project/day", "project/inputs", "temporary"})
      std::filesystem::create_directories(*this / name);
    for (const char* name : {"project/day/input.txt", "project/inputs/day.txt"}) write(name, input);
    std::filesystem::copy_file(GRIDLIGHT_FAULTY_SOLVER, *this / "project/day/solver");
  }

  Outcome shell(const std::string& command) const {
    return run(
        "export TMPDIR=$PWD/temporary PIDS=$PWD/pids INPUT=$PWD/project/day/input.txt; cd project/day; " +
        command);
  }

  /// `arguments` are those before `--run`.
  nlohmann::json check(const std::string& command, const std::string& arguments = "input.txt") const {
    const Outcome outcome = shell("gridlight check " + arguments + " --json --run -- " + command);
    INFO(outcome.err);
    REQUIRE(outcome.status < 2);
    auto result = nlohmann::json::parse(outcome.out);
    CHECK(outcome.status == (result["correct"] ? 0 : 1));
    return result;
  }

  /// Every name, size, time and content in the project.
  std::string fingerprint() const {
    return run("find project -printf '%p %s %T@\\n' -type f -exec cksum {} + | sort").out;
  }
  bool has_left_files() const { return !std::filesystem::is_empty(*this / "temporary"); }
};

}  // namespace gridlight::test
