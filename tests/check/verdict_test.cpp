// What `check --run` says of programs with the habits and bugs of real ones.
#include "check/grids/cells.hpp"
#include "folder.hpp"
#include "formats/write.hpp"
#include "puzzle/solve.hpp"
#include "support/grids.hpp"

namespace gridlight::check {
namespace {

using nlohmann::json;
using test::Project;

Project project_for(const std::string& habits) {
  const bool is_lights = habits.starts_with("lights");
  return Project(test::contents_of(test::case_path(is_lights ? "board.txt" : "floor.txt")));
}

std::string file_for(const std::string& habits) {
  const bool is_elsewhere =
      habits.find("folder-above") != std::string::npos || habits.find("beside") != std::string::npos;
  return is_elsewhere ? "../inputs/day.txt " : "input.txt ";
}

test::Ids causes_in(const json& result) {
  test::Ids ids;
  for (const json& mistake : result["mistakes"]) ids.push_back(mistake["id"]);
  return ids;
}

/// It has at most 12 pieces or lights, and the program, run by hand, does not print its answer.
void check_counterexample(const Project& project, const std::string& habits, const json& result) {
  const std::string grid = result["counterexample"];
  const Kind kind = habits.starts_with("lights") ? Kind::lights : Kind::beams;
  const Puzzle puzzle = formats::read_puzzle(grid, {.kind = kind}).puzzle;
  CHECK(filled_cells(puzzle).size() <= 12);
  CHECK(result["expected"] == answer_to(puzzle, {}, result["part"] == 1 ? Part::one : Part::two));
  CHECK(result["actual"] != result["expected"]);
  for (const char* name : {"project/day/input.txt", "project/inputs/day.txt"}) project.write(name, grid);
  CHECK_THAT(project.shell("./solver " + habits + " <input.txt").out, contains(result["actual"].dump()));
}

TEST_CASE("a right program is called right, however it reads and prints") {
  const auto [habits, options, parts] = GENERATE(table<std::string, std::string, std::vector<int>>({
      {"", "", {1, 2}},
      {"one-line", "", {1, 2}},
      {"stdin", "", {1, 2}},
      {"{} other-label", "", {1, 2}},
      {"$PWD/input.txt", "", {1, 2}},
      {"folder-above label clock", "", {1, 2}},
      {"beside-program example-first millis", "", {1, 2}},
      {"example-first label", "", {1, 2}},
      {"progress bare-timing", "", {1, 2}},
      {"part-1-only bare-timing", "", {1}},
      {"part-1-only coarse-timing", "", {1}},
      {"part-1-only example-first", "", {1}},
      {"part-2-only", "", {2}},
      {"part-2-only size-first", "", {2}},
      {"", "--part 1", {1}},
      {"every-fourth", "--part 1", {1}},
      {"slow", "", {1, 2}},
      {"keeps-cr", "", {1, 2}},
      {"absolute", "", {1, 2}},
      {"starts-down", "", {1, 2}},
      {"lights", "", {1, 2}},
      {"lights size-built-in example-first millis", "", {1, 2}},
  }));
  CAPTURE(habits, options);
  const json result = project_for(habits).check("./solver " + habits, file_for(habits) + options);
  CAPTURE(result.dump());
  CHECK(result["correct"]);
  CHECK(result["right_parts"] == json(parts));
  CHECK(result["full_size_runs"] <= 3);
}

TEST_CASE("a faulty program gets its cause alone, and a tiny grid that it really fails") {
  const auto [habits, options, part, id,
              variant] = GENERATE(table<std::string, std::string, int, std::string, std::string>({
      {"first-tile", "", 1, "first-tile-ignored", ""},
      {"first-tile beside-program millis", "", 1, "first-tile-ignored", ""},
      {"first-tile slow example-first", "", 1, "first-tile-ignored", ""},
      {"mirror-once part-2-only", "--part 2", 2, "piece-used-once", ""},
      {"one-turn-wrong", "", 1, "piece-misread", "a beam heading up into `/` turns left in yours"},
      {"one-heading-wrong", "", 1, "piece-misread", "heading right turns the wrong way at both"},
      {"mirror-once progress", "", 1, "piece-used-once", "mirrors"},
      {"zero-is-outside", "", 1, "edge-off-by-one", "the top and the left"},
      {"every-fourth", "", 2, "entries-skipped", "one entry in 4"},
      {"other-part label", "", 1, "other-part", ""},
      {"other-part label part-2-only", "", 2, "other-part", ""},
      {"starts-down", "--thorough", 1, "first-heading-fixed", "down"},
      {"bottom-heads-left", "--thorough", 2, "entry-heading", "from the bottom it heads left"},
      {"lights corners-late folder-above", "", 2, "corners-late", ""},
      {"lights corners-late size-built-in", "", 2, "corners-late", ""},
      {"lights corners-late pads part-2-only", "", 2, "corners-late", ""},
      {"lights neighbour-twice", "", 1, "neighbour-wrong", "above left is missed, and the one above right"},
      {"lights zero-is-outside", "", 1, "edge-off-by-one", "the top and the left"},
      {"lights stays-with-one", "", 1, "rule-misread", "B3/S123"},
      {"lights four-steps label", "", 1, "steps-of-example", "4 steps"},
  }));
  CAPTURE(habits, options);
  const Project project = project_for(habits);
  const json result = project.check("./solver " + habits, file_for(habits) + options);
  CAPTURE(result.dump());
  REQUIRE(causes_in(result) == test::Ids{id});
  CHECK(result["part"] == part);
  CHECK(result["mistakes"][0]["certainty"] == "likely");
  CHECK_THAT(result["mistakes"][0]["variant"], contains(variant));
  check_counterexample(project, habits, result);
}

TEST_CASE("a bug that is on no list gets no cause, but a tiny grid and what to try") {
  const auto [habits, part, advice] = GENERATE(table<std::string, int, std::string>({
      {"stops-at-two-in-a-row", 1, "only when light meets two pieces in a row"},
      {"triples-part-1 one-line", 1, "print the energized tiles"},
      {"doubles-part-2 records label", 2, "The best entry of this grid is"},
      {"part-2-is-area slow", 2, "The best entry of this grid is"},
      {"doubles-part-2", 2, "The best entry of this grid is"},
  }));
  const Project project;
  const json result = project.check("./solver " + habits);
  CAPTURE(habits, result.dump());
  CHECK(causes_in(result).empty());
  CHECK(result["part"] == part);
  CHECK_THAT(result["advice"].dump(), contains(advice) && contains("Next, "));
  check_counterexample(project, habits, result);
}

TEST_CASE("a program that is wrong only for these bytes is told so") {
  const auto [habits, line_end, id] = GENERATE(table<std::string, std::string, std::string>({
      {"keeps-last-line", "\n", "final-newline"},
      {"keeps-last-line strict part-2-only", "\n", "final-newline"},
      {"keeps-cr", "\r\n", "line-endings"},
      {"lights splits-at-cr", "\n", "line-endings"},
  }));
  std::string input;
  for (const char c :
       test::contents_of(test::case_path(habits.starts_with("lights") ? "board.txt" : "floor.txt")))
    input += c == '\n' ? line_end : std::string(1, c);
  const json result = Project(input).check("./solver " + habits);
  CAPTURE(habits, result.dump());
  CHECK(causes_in(result) == test::Ids{id});
  CHECK(result["counterexample"].is_null());
}

TEST_CASE("a program that never reads our grids gets no counterexample, and only a possible cause") {
  const json result = Project().check("./solver first-tile absolute");
  CAPTURE(result.dump());
  CHECK(result["ignores_grid"]);
  CHECK(result["counterexample"].is_null());
  REQUIRE(causes_in(result) == test::Ids{"first-tile-ignored"});
  CHECK(result["mistakes"][0]["certainty"] == "possible");
  CHECK_THAT(result["advice"].dump(), contains("relative path"));
}

TEST_CASE("a program that asserts its accepted answer gets a possible cause, and no grid") {
  const json result = project_for("lights").check("./solver lights asserts corners-late");
  CAPTURE(result.dump());
  CHECK(result["counterexample"].is_null());
  CHECK_THAT(causes_in(result), Catch::Matchers::VectorContains(std::string("corners-late")));
  CHECK_THAT(result["advice"].dump(), contains("An assertion stops it"));
}

TEST_CASE("a thorough check notes a need for a square or for one size, and passes it") {
  const auto [habits, notes] = GENERATE(table<std::string, std::string>({
      {"", "[]"},
      {"lights", "[]"},
      {"square", "needs a square"},
      {"lights size-built-in label", "needs a grid of your input's size"},
  }));
  const json result = project_for(habits).check("./solver " + habits, "input.txt --thorough");
  CAPTURE(habits, result.dump());
  CHECK(result["correct"]);
  CHECK_THAT(result["notes"].dump(), contains(notes));
}

TEST_CASE("slow, hanging, crashing, flooding and silent are told apart") {
  const auto [habits, outcome, part] = GENERATE(table<std::string, std::string, int>({
      {"slow", "slow", 2},
      {"hangs", "hang", 1},
      {"hangs-on-bar", "hang", 1},
      {"hangs-in-part-2", "hang", 2},
      {"crashes-on-bar", "crash", 1},
      {"floods", "flood", 1},
      {"silent", "no-answer", 1},
  }));
  // The slow one sleeps for over 2.5 s on this floor. Only output is to stop the flood.
  const json result =
      Project().check("./solver " + habits, habits == "floods" ? "input.txt" : "input.txt --time-limit 1");
  CAPTURE(habits, result.dump());
  CHECK(result["outcome"] == outcome);
  CHECK(result["part"] == part);
  CHECK(causes_in(result).empty());
  if (habits.ends_with("on-bar"))
    CHECK(std::ranges::count(result["counterexample"].get<std::string>(), '|') == 1);
  if (outcome == "crash") CHECK(result["line"] == "\\x1b]0;title\\x07no rule for |");
}

TEST_CASE("a loop that never ends is named") {
  const json result = Project().check("./solver no-memory", "input.txt --time-limit 1");
  CAPTURE(result.dump());
  CHECK(result["outcome"] == "hang");
  CHECK(causes_in(result) == test::Ids{"no-visited-set"});
}

}  // namespace
}  // namespace gridlight::check
