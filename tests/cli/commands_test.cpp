#include <catch.hpp>
#include <nlohmann/json.hpp>

#include "support/plain_solvers.hpp"
#include "support/shell.hpp"

#include <csignal>

namespace gridlight {
namespace {

using namespace test;
using Json = nlohmann::json;

struct Examples : Scratch {
  Examples() {
    write("floor", example_floor);
    write("board", example_board);
  }

  Json json(const std::string& command) const { return Json::parse(run(command).out); }
};

TEST_CASE_METHOD(Examples, "solve prints both parts, or one bare number") {
  CHECK(run("gridlight solve floor").out == "Part 1: 46\nPart 2: 51\n");
  CHECK(run("gridlight solve - --part 2 <floor").out == "51\n");
  CHECK(run("gridlight solve --entry top:3 --part 1 floor").out == "51\n");
  CHECK(run("gridlight solve board --steps 5 --part 2").out == "17\n");
  CHECK(run("gridlight solve --stuck 0,0 --stuck 5,0 --stuck 0,5 --stuck 5,5 board --steps 5").out ==
        "Part 1: 17\nPart 2: 17\n");
  CHECK(run("GRIDLIGHT_ISA=baseline gridlight solve board --steps 4 --part 1").out == "4\n");
}

TEST_CASE_METHOD(Examples, "solve --json holds the entries of a floor, and when a board settles") {
  const Json floor = json("gridlight solve floor --json --all-entries");
  CHECK(floor["kind"] == "beams");
  CHECK(floor["best_entries"] == Json{"top:3"});
  for (const beams::Side side : beams::all_sides)
    for (int index = 0; index < 10; ++index)
      CHECK(floor["entries"][std::string(name_of(side))][index] ==
            plain_score(to_grid(example_floor), {side, index}));

  const Json board = json("gridlight solve board --json --steps 1000000000000000000");
  CHECK(board["part1"] == 4);
  CHECK(board["settles"]["part1"] == Json{{"step", 4}, {"period", 1}});
  CHECK(json("gridlight solve board --json --edges open")["part2"].is_null());
}

TEST_CASE_METHOD(Examples,
                 "solve --json answers for a pattern that has grown too large to look for a cycle") {
  write("acorn.rle", contents_of(source_folder() / "data/examples/acorn.rle"));
  const Json acorn = json("gridlight solve acorn.rle --steps 70000 --json");
  CHECK(acorn["part1"] == 633);
  CHECK(acorn["settles"]["part1"].is_null());
}

TEST_CASE_METHOD(Examples, "A rule and edges on the command line give the plain solver's board") {
  const Grid plain = plain_run(to_grid(example_board), 7, {lights::parse_rule("B36/S125"), true});
  CHECK(run("gridlight convert board -o - --rule B36/S125 --edges wrap --at 7").out == to_text(plain));
}

TEST_CASE_METHOD(Examples, "convert writes the puzzle or a step, and says what a format leaves out") {
  CHECK(run("gridlight convert floor -o -").out == example_floor);
  CHECK(count_on(to_grid(run("gridlight convert floor -o - --at end --part 2").out)) == 51);
  CHECK_THAT(run("gridlight convert board -o out.txt --part 2").err, contains("4 stuck lights"));
  CHECK(
      run("gridlight convert board -o out.rle --part 2 && gridlight solve out.rle --steps 5 --part 1").out ==
      "17\n");
}

TEST_CASE_METHOD(Examples, "A bad file does not stop the others") {
  write("bad", "..#\n.x.\n");
  const Outcome outcome = run("gridlight solve bad missing . floor --part 1");
  CHECK(outcome.status == 2);
  CHECK(outcome.out == "46\n");
  CHECK_THAT(outcome.err, contains("bad:2:2: ") && contains("missing: cannot open") && contains("folder"));
}

TEST_CASE_METHOD(Examples, "A wrong command line is an error that names the cause") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"solve", "FILE"},
      {"slove floor", "a command such as solve"},
      {"check floor", "--answer N"},
      {"solve floor --part 3", "1 or 2"},
      {"solve floor --entry top:10", "0 to 9"},
      {"solve board --steps -1", "steps"},
      {"solve board --steps 1000000000000000001", "limit"},
      {"solve board --stuck 6,0", "not on the board"},
      {"solve board --edges open --part 2", "no corners"},
      {"solve board --edges open --rule B0/S", "B0"},

      {"convert floor -o out.rle", "mirrors"},
      {"generate beams --size 20000x20000", "limit"},
      {"solve floor >&-", "standard output"},
      {"generate lights >/dev/full", "No space left"}};
  for (const auto& [arguments, cause] : cases) {
    CAPTURE(arguments);
    const Outcome outcome = run("gridlight " + arguments);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, contains(cause));
  }
}

TEST_CASE_METHOD(Examples, "Names in other scripts, or that are no UTF-8, stay text") {
  CHECK(json("cp floor 'сетка 1' && gridlight solve --json 'сетка 1'")["file"] == "сетка 1");
  CHECK(json(R"(cp floor $'\xff\e' && gridlight solve --json $'\xff\e')")["part1"] == 46);
  CHECK_THAT(run(R"(gridlight solve $'\e[2J')").err, !contains("\x1b"));
}

TEST_CASE_METHOD(Examples, "generate is seeded, and its floors light up") {
  CHECK(run("gridlight generate lights --size 70x9 --seed 4").out ==
        run("gridlight generate lights --size 70x9 --seed 4").out);
  CHECK(run("gridlight generate lights --seed 4").out != run("gridlight generate lights --seed 5").out);
  CHECK(std::abs(static_cast<int>(count_on(to_grid(run("gridlight generate lights --density 0.3").out))) -
                 3000) < 200);
  for (const std::string size : {"110x110 --seed 1", "110x110 --seed 2", "700x400"}) {
    const Json floor = json("gridlight generate beams --size " + size + " | gridlight solve --json -");
    CHECK(floor["part1"].get<int>() > floor["width"].get<int>() * floor["height"].get<int>() / 3);
  }
}

TEST_CASE_METHOD(Examples, "bench prints one object, and every command has help") {
  CHECK(json("gridlight bench floor board --json")["median_us"].is_number());
  CHECK_THAT(run("gridlight --version").out, contains("gridlight 0."));
  for (const std::string command : {"solve", "render", "check", "convert", "generate", "bench"}) {
    CHECK_THAT(run("gridlight --help").out, contains(command));
    CHECK_THAT(run("gridlight " + command + " --help").out, contains("gridlight " + command));
  }
}

TEST_CASE_METHOD(Examples, "A save that is killed half-way leaves the old file whole, and no other") {
  write("out.rle", "old");
  // It is killed once it has written some of its draft.
  const Outcome outcome = run(R"(gridlight generate lights --size 12000x12000 >big
    gridlight convert big -o out.rle &
    while grep -qs '^wchar: 0' /proc/$!/io; do :; done
    kill -KILL $! && wait $!)");
  CHECK(outcome.status == 128 + SIGKILL);
  CHECK(contents_of(folder() / "out.rle") == "old");
  CHECK(names() == std::vector<std::string>{"big", "board", "floor", "out.rle"});
}

TEST_CASE_METHOD(Examples, "A run that would not end can be stopped") {
  const std::string endless =
      "gridlight generate lights --size 3000x3000 >big && timeout 0.5 gridlight convert big -o out.txt "
      "--rule B2/S --at 1000000000000";
  CHECK(run(endless).status == 124);
  CHECK(names() == std::vector<std::string>{"big", "board", "floor"});
}

}  // namespace
}  // namespace gridlight
