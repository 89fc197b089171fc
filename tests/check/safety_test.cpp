// `check --run` changes none of the user's files, and leaves nothing behind.
#include <chrono>
#include <sstream>
#include <thread>

#include "folder.hpp"
#include "support/grids.hpp"

namespace gridlight::check {
namespace {

using test::Project;

/// A killed process takes a moment to go, and stays a zombie where nothing reaps orphans.
bool ends(const std::string& pid) {
  for (int tries = 0; tries < 500; ++tries) {
    const std::string status = test::contents_of("/proc/" + pid + "/stat");
    if (status.empty() || status.find(") Z") != std::string::npos) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

std::string interrupted_by(const std::string& signal, const std::string& command) {
  return "ulimit -c 0; set -m; env --default-signal gridlight check input.txt --run -- " + command +
         " & while kill -0 $! && ! test -s $PIDS; do sleep 0.01; done; kill -" + signal + " $!; wait $!";
}

TEST_CASE("no process or file is left behind") {
  const auto [command, status] = GENERATE(table<std::string, int>({
      {"gridlight check input.txt --run -- ./solver forks", 0},
      {"gridlight check input.txt --time-limit 0.3 --run -- ./solver forks hangs", 1},
      {interrupted_by("INT", "./solver forks hangs"), 130},
      {interrupted_by("TERM", "./solver forks hangs"), 143},
      {interrupted_by("HUP", "./solver forks hangs"), 129},
      {interrupted_by("QUIT", "./solver forks hangs"), 131},
  }));
  CAPTURE(command);
  const Project project;
  CHECK(project.shell(command).status == status);
  CHECK_FALSE(project.has_left_files());
  std::istringstream pids(test::contents_of(project / "pids"));
  CHECK_FALSE(pids.str().empty());
  for (std::string pid; pids >> pid;) CHECK(ends(pid));
}

TEST_CASE("a program may write and delete as it likes, even if the check is killed") {
  const Project project;
  project.shell(
      "mkdir ../.git ../target ../lib && touch ../.git/HEAD ../target/CACHEDIR.TAG ../lib/a && "
      "ln -s $PWD/../lib link && ln -sf ../inputs/day.txt input.txt");
  const std::string before = project.fingerprint();
  const std::string vandalism =
      "echo x | tee input.txt ../inputs/day.txt link/a ../.git/HEAD ../target/out new >/dev/null 2>&1; rm "
      "-rf ../lib";
  SECTION("to the end") {
    CHECK(project.check("sh -c './solver first-tile; " + vandalism + "'")["mistakes"][0]["id"] ==
          "first-tile-ignored");
  }
  SECTION("killed") {
    CHECK(
        project.shell(interrupted_by("KILL", "sh -c '" + vandalism + "; echo $$ >$PIDS; sleep 60'")).status ==
        137);
    std::string pid;
    std::istringstream(test::contents_of(project / "pids")) >> pid;
    CHECK(ends(pid));
  }
  CHECK(project.fingerprint() == before);
}

TEST_CASE("large things are not copied, unless the program misses them") {
  const Project project;
  project.shell(
      "mkdir -p ../.git ../node_modules/tool && touch ../.git/pack ../node_modules/tool/index.js && truncate "
      "-s 40M table.bin");
  project.write("project/day/lean.sh",
                "test ! -e ../.git/pack -a ! -e table.bin -a -L ../node_modules/tool && ./solver");
  project.write("project/day/needy.sh", "cat table.bin >/dev/null && ./solver");
  CHECK(project.check("sh lean.sh")["correct"]);
  CHECK(project.check("sh needy.sh")["correct"]);
}

TEST_CASE("the first run gets the user's own bytes in every place") {
  const Project project("\xEF\xBB\xBF\\..\r\n-..\r\n...\r\n\r\n");
  const std::string compare =
      "cmp $INPUT input.txt && cmp $INPUT ../inputs/day.txt && cmp $INPUT $1 && cmp $INPUT - && echo 4";
  CHECK(project.check("sh -c '" + compare + "' sh {}", "input.txt --part 1")["correct"]);
}

TEST_CASE("a grid from standard input reaches a program that opens a file with the same grid") {
  CHECK(Project().check("./solver first-tile", "- <input.txt")["counterexample"].is_string());
}

}  // namespace
}  // namespace gridlight::check
