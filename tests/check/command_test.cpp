// `gridlight check` as its users run it.
#include <catch.hpp>
#include <chrono>
#include <sstream>
#include <thread>

#include "cases.hpp"
#include "check/counterexample.hpp"
#include "check/printed_answer.hpp"
#include "formats/write.hpp"

namespace gridlight::check {
namespace {

const std::string solver = GRIDLIGHT_FAULTY_SOLVER;

Investigation investigate(std::vector<std::string> habits, double time_limit = 10, int most_runs = 1000) {
  habits.insert(habits.begin(), solver);
  return find_counterexample(test::case_puzzle("floor.txt"), {}, Part::one,
                             {habits, Seconds(time_limit), most_runs});
}

/// A folder with the two cases, in which temporary files are made too.
class Desk : public test::Scratch {
 public:
  Desk() {
    for (const char* name : {"board.txt", "floor.txt"}) write(name, test::contents_of(test::case_path(name)));
  }

  test::Outcome shell(const std::string& command) const {
    return run("export TMPDIR=$PWD; solver=" + test::quoted(solver) + "; " + command);
  }
};

/// A killed process takes a moment to go, and stays a zombie where nothing reaps orphans.
bool ends(const std::string& pid) {
  for (int tries = 0; tries < 500; ++tries) {
    const std::string status = test::contents_of("/proc/" + pid + "/stat");
    if (status.empty() || status.find(") Z") != std::string::npos) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

TEST_CASE("the answer is the labelled number, or else the last") {
  const auto [output, answer] = GENERATE(table<std::string, std::optional<std::int64_t>>({
      {"3\n46\n", 46},
      {"Part 1: 46\nPart 2: 51\n", 46},
      {"part_one = 46, part_two = 51", 46},
      {"p1 46 p2 51", 46},
      {"Part 1 after 100 steps: 46 (of 100 tiles)\n7\n", 46},
      {"--- Part 1 ---\ntry 3\n46\n--- Part 2 ---\n51\n", 46},
      {"day16: \033[32m7,046\033[0m in 12 ms (0.012 s)\r\n", 7046},
      {"-1", -1},
      {"46.0", 46},
      {"Part 1: none", std::nullopt},
  }));
  CAPTURE(output);
  CHECK(read_printed_answer(output, Part::one) == answer);
}

TEST_CASE("a right program is run once, by standard input or by file") {
  for (const Investigation& found : {investigate({}), investigate({"{}"})}) {
    CHECK(found.on_input.outcome == Outcome::right);
    CHECK(found.runs == 1);
  }
}

TEST_CASE("a program that ignores the first tile fails on at most nine tiles") {
  const Investigation found = investigate({"ignores-first-tile"});
  CHECK(found.smallest.outcome == Outcome::wrong);
  CHECK(size_of(found.smallest.puzzle).area() <= 9);
  CHECK(formats::to_text(found.smallest.puzzle).front() == '\\');
}

TEST_CASE("a built-in size or shape is kept") {
  const Investigation fixed = investigate({"ignores-first-tile", "needs-40"});
  CHECK(size_of(fixed.smallest.puzzle) == Size{40, 40});
  CHECK(std::ranges::count(formats::to_text(fixed.smallest.puzzle), '.') >= 40 * 40 - 3);
  const Size square = size_of(investigate({"ignores-first-tile", "needs-square"}).smallest.puzzle);
  CHECK(square.width == square.height);
  CHECK(square.area() <= 9);
}

TEST_CASE("a program that ignores its input is told so") {
  const Program constant = {{"echo", "1"}};
  const Investigation found = find_counterexample(test::case_puzzle("floor.txt"), {}, Part::one, constant);
  REQUIRE(found.notes.size() == 1);
  CHECK_THAT(found.notes.front(), contains("the same number for every grid"));
}

TEST_CASE("a hang, a crash, silence and a flood are findings") {
  const Attempt crash = investigate({"crashes-on-bar"}).smallest;
  CHECK(crash.outcome == Outcome::crash);
  CHECK(formats::to_text(crash.puzzle) == "|\n");
  CHECK(crash.last_words == "\\x1b]0;title\\x07no rule for |");
  const Attempt hang = investigate({"hangs-on-bar"}, 0.3).smallest;
  CHECK(hang.outcome == Outcome::hang);
  CHECK(size_of(hang.puzzle).area() <= 9);
  CHECK(investigate({"silent"}).smallest.outcome == Outcome::no_answer);
  CHECK(investigate({"floods"}).smallest.outcome == Outcome::flood);
}

TEST_CASE("the number of runs is bounded") {
  const Investigation found = investigate({"ignores-first-tile", "needs-40"}, 10, 6);
  CHECK(found.runs == 6);
  CHECK_THAT(found.notes.back(), contains("ended after 6 runs"));
}

TEST_CASE("no process or file is left behind") {
  const auto [command, status] = GENERATE(table<std::string, int>({
      {"gridlight check floor.txt --run -- \"$solver\" forks {}", 0},
      {"gridlight check floor.txt --time-limit 0.5 --run -- \"$solver\" forks hangs {}", 1},
      {"set -m; gridlight check floor.txt --run -- \"$solver\" forks hangs {} & "
       "while kill -0 $! && ! test -s pids; do sleep 0.01; done; kill -INT $!; wait $!",
       130},
  }));
  CAPTURE(command);
  const Desk desk;
  CHECK(desk.shell(command).status == status);
  CHECK(desk.names() == std::vector<std::string>{"board.txt", "floor.txt", "pids"});
  std::istringstream pids(test::contents_of(desk / "pids"));
  for (std::string pid; pids >> pid;) CHECK(ends(pid));
}

TEST_CASE("each mode has its exit status and its words") {
  const auto [arguments, status, words] = GENERATE(table<std::string, int, std::string>({
      {"floor.txt --answer 920 --json", 0, R"("correct":true,"mistakes":[])"},
      {"floor.txt --answer 23 --json", 1, R"("correct":false,"mistakes":[{"id":"first-tile-ignored")"},
      {"floor.txt --answer 5000", 1, "Too high: the right answer is 920. No known mistake"},
      {"board.txt --steps 0 --part 2 --grid board.txt --json", 1, R"("first_difference":{"x":29,"y":0})"},
      {"board.txt --grid - <floor.txt", 2, "-:1:1: this row has 40 cells"},
      {"- --grid - <floor.txt", 2, "cannot both"},
      {"floor.txt --json --run -- \"$solver\" crashes-on-bar", 1, R"("counterexample":"|\n")"},
      {"board.txt --steps 20 --run -- \"$solver\" wraps", 1, "[edges-wrap]"},
      {"floor.txt --run -- 'echo 920'", 2, "cannot start echo 920"},
  }));
  const test::Outcome outcome = Desk().shell("gridlight check " + arguments);
  CHECK(outcome.status == status);
  CHECK_THAT(outcome.out + outcome.err, contains(words));
}

TEST_CASE("--hint keeps the right answer out of every mode") {
  const std::string evidence =
      GENERATE("--answer 920", "--answer 921", "--answer 967", "--grid floor.txt", "--run -- \"$solver\"",
               "--run -- \"$solver\" ignores-first-tile",
               "--run -- bash -c '[[ $(md5sum) = $(md5sum <floor.txt) ]] && echo 920 >&2 && exit 1; echo 1'");
  const std::string form = GENERATE("", "--json ");
  const test::Outcome outcome = Desk().shell("gridlight check floor.txt --hint " + form + evidence);
  CHECK(outcome.status < 2);
  CHECK_THAT(outcome.out + outcome.err, !contains("920") && !contains("967") && !contains("missing"));
}

}  // namespace
}  // namespace gridlight::check
