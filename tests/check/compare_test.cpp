#include "check/output/compare.hpp"

#include <catch.hpp>

#include "base/limits.hpp"
#include "cases.hpp"
#include "check/diagnosis.hpp"
#include "check/mistakes/faulty_run.hpp"
#include "formats/write.hpp"
#include "puzzle/at_step.hpp"
#include "puzzle/solve.hpp"
#include "support/grids.hpp"

namespace gridlight::check {
namespace {

using test::Ids;
using test::ids_of;
using test::twenty_steps;

Puzzle puzzle_of(std::string_view text) { return formats::read_puzzle(text).puzzle; }
std::string text_of(const BitGrid& board) { return formats::to_text(lights::Setup{board}); }

const std::string upright = ".#..\n.#..\n.#..\n";
const std::string flat = "....\n###.\n....\n";

Comparison compare_blinker(const std::string& output) {
  return compare_output(puzzle_of(upright), {.entry = {}, .steps = 1}, Part::one, output);
}

TEST_CASE("boards are read as people print them") {
  const std::string output = GENERATE(values<std::string>(
      {flat, "(0, 1)\n(2, 1)\n\n" + flat, "\xEF\xBB\xBF....\r\n###.\r\n....\r\n",
       "Day 18\n----\n" + flat + "----\n3\nPart 1: 3\n",
       "Initial state:\n" + upright + "\nAfter 1 step:\n" + flat + "\nAfter 2 steps:\n" + upright,
       "=== Generation 3 ===\n" + flat, "Part 1 step 2\n" + upright, upright + "\n" + flat, flat + upright,
       "```\n  . . . .\n  # # # .\n  . . . .\n```\n", "[[0, 0, 0, 0],\n [1, 1, 1, 0],\n [0, 0, 0, 0]]\n",
       "0000\n1110\n0000", "    \n███ \n    \n", "----\nOOO-\n----\n", "....\n\033[1;33m###\033[0m.\n....\n",
       "[False, False, False, False]\n[True, True, True, False]\n[False, False, False, False]\n"}));
  CAPTURE(output);
  CHECK(compare_blinker(output).correct);
}

TEST_CASE("output that cannot be read gets its cause") {
  const auto [output, cause] = GENERATE(table<std::string, std::string>({
      {"", "no grid of 4 x 3"},
      {"Part 1: 3\n", "no grid of 4 x 3"},
      {"....\n###.\n", "has 2 rows"},
      {"....\n###\n....\n", "has 3 cells"},
      {"......\n......\n.###..\n......\n......\n", "border"},
      {".#.\n.#.\n.#.\n...\n", "exchanged"},
      {"....\n#?#.\n....\n", "whether '?'"},
      {"oooo\nxxxo\noooo\n", "both 'o' and 'x'"},
      {"Step 5\n" + flat + "Step 3\n" + flat + "Step 1\n" + flat, "start again twice"},
      {std::string("\xFF\xFE.\0", 4), "UTF-16"},
  }));
  CHECK_THROWS_WITH(compare_blinker(output), contains(cause));
}

TEST_CASE("the first wrong frame is explained") {
  const Comparison comparison = compare_blinker(
      "After 1 step:\n" + flat + "After 2 steps:\n....\n.#..\n.#.#\nAfter 3 steps:\n" + upright);
  CHECK(comparison.step == 2);
  CHECK(comparison.first_difference == Point{1, 0});
  CHECK_THAT(comparison.reason, contains("row 0, column 1 has 3 neighbours on at step 1 and should be born"));
  CHECK(text_of(comparison.missing) == ".#..\n....\n....\n");
  CHECK(text_of(comparison.extra) == "....\n....\n...#\n");
  CHECK_THAT(verdict(comparison, false), contains("1 cell missing and 1 extra"));
  CHECK_THAT(verdict(comparison, true), !contains("missing"));
}

TEST_CASE("corners that are lit late show at step 0, unless all that follows is right") {
  const Puzzle board = test::case_puzzle("board.txt");
  const std::string input = "Initial state:\n" + formats::to_text(board) + "After 20 steps:\n";
  FaultyRun late(board, twenty_steps, Part::two, LightRule{.at_start = {}});
  const Comparison comparison = compare_output(board, twenty_steps, Part::two, input + text_of(late.at(20)));
  CHECK(comparison.step == 0);
  CHECK_THAT(comparison.reason, contains("stuck on"));
  CHECK(ids_of(comparison.findings) == Ids{"corners-late"});
  CHECK(
      compare_output(board, twenty_steps, Part::two,
                     input + text_of(stepped(setup_for(std::get<lights::Setup>(board), Part::two), 20).board))
          .correct);
}

TEST_CASE("a map and a diagram of beams lead to the piece at fault") {
  const Puzzle floor = puzzle_of("\\...\n....\n-./.\n");
  for (const char* right : {"#.#.\n#.#.\n###.\n", "\\.^.\nv.^.\n->/.\n"})
    CHECK(compare_output(floor, {}, Part::one, right).correct);
  for (const char* wrong : {"####\n....\n....\n", "\\>>>\n....\n-./.\n", "####\n....\n-./.\n"}) {
    const Comparison comparison = compare_output(floor, {}, Part::one, wrong);
    CHECK(comparison.step == 2);
    CHECK(comparison.first_difference == Point{0, 1});
    CHECK_THAT(comparison.reason, contains("the `\\` at row 0, column 0 heading right and turns down"));
    CHECK(ids_of(comparison.findings).at(0) == "first-tile-ignored");
  }
  CHECK_THROWS_WITH(compare_output(floor, {}, Part::one, "/...\n....\n-./.\n"), contains("another input"));
}

TEST_CASE("stray light is traced to the piece beside it") {
  const Comparison comparison = compare_output(puzzle_of(".|..\n....\n"), {}, Part::one, "####\n.#..\n");
  CHECK(comparison.first_difference == Point{2, 0});
  CHECK(comparison.step == 3);
  CHECK_THAT(comparison.reason,
             contains("No light reaches row 0, column 2") && contains("splits up and down"));
}

TEST_CASE("stray light is traced to the piece from which its trail comes, not to one that it passes") {
  // The mirror at the end of the second row sends light both ways. The stray half comes back along the third
  // row, under a splitter that was lit earlier.
  const Puzzle floor = puzzle_of("\\.../\n\\-../\n..../\n.....\n");
  const Comparison comparison = compare_output(floor, {}, Part::one, "#...#\n#####\n#####\n.....\n");
  CHECK_THAT(comparison.reason, contains("the `/` at row 1, column 4"));
}

TEST_CASE("Part 2 accepts the map of any best entry, and knows that of a lesser one") {
  const Puzzle floor = puzzle_of("...\n..-\n...\n.|.\n");
  for (const char* lesser : {"..#\n###\n...\n...\n", "#..\n#..\n#..\n#..\n"}) {
    const Comparison comparison = compare_output(floor, {}, Part::two, lesser);
    CHECK_FALSE(comparison.correct);
    CHECK_THAT(comparison.reason, contains("right for the entry top:"));
  }
  for (const char* tie : {".#.\n.#.\n.#.\n##.\n", ".#.\n.#.\n.#.\n.##\n"})
    CHECK(compare_output(puzzle_of("...\n...\n...\n.|.\n"), {}, Part::two, tie).correct);
}

std::string map_of(const Puzzle& floor, beams::Entry entry) {
  return text_of(energized_map({std::get<beams::Floor>(floor), entry}, max_steps));
}

TEST_CASE("each of 160 tied entries is right") {
  const Puzzle floor = beams::Floor({40, 40});
  for (const beams::Entry entry : beams::all_entries({40, 40}))
    CHECK(compare_output(floor, {}, Part::two, map_of(floor, entry)).correct);
}

TEST_CASE("the first and the last board are known under any titles") {
  const Puzzle board = test::case_puzzle("board.txt");
  const std::string first = "Before:\n" + formats::to_text(board) + "\nResult:\n";
  BitGrid last = stepped(std::get<lights::Setup>(board), 20).board;
  CHECK(compare_output(board, twenty_steps, {}, first + text_of(last)).correct);
  for (const int x : {3, 9, 20}) last.set({x, 1}, !last.at({x, 1}));
  const Comparison comparison = compare_output(board, twenty_steps, {}, first + text_of(last));
  CHECK(comparison.step == 20);
  CHECK(comparison.in_common == "All differences are in row 1.");
}

TEST_CASE("steps may be counted from 0, and boards printed twice") {
  const Puzzle board = test::case_puzzle("board.txt");
  const auto at = [&](int step) { return text_of(stepped(std::get<lights::Setup>(board), step).board); };
  std::string from_zero;
  std::string twice;
  for (int step = 0; step < 20; ++step) {
    from_zero += "Step " + std::to_string(step) + '\n' + at(step + 1);
    twice += "before\n" + at(step) + "after\n" + at(step + 1);
  }
  for (const std::string& output : {from_zero, twice})
    CHECK(compare_output(board, twenty_steps, {}, output).correct);
  CHECK(ids_of(compare_output(board, twenty_steps, {}, from_zero + "Step 20\n" + at(21)).findings) ==
        Ids{"one-step-more"});
}

TEST_CASE("a map that marks its tiles by colour alone is refused") {
  CHECK_THROWS_WITH(compare_output(puzzle_of(".|\n..\n"), {}, {}, "\033[33m.|\033[0m\n..\n"),
                    contains("only colours"));
}

TEST_CASE("each of two parts in one output is checked") {
  const Puzzle floor = test::case_puzzle("floor.txt");
  const Puzzle board = test::case_puzzle("board.txt");
  const auto boards_of = [&](Part part) {
    std::string boards;
    for (const int step : {0, 1, 20})
      boards += "Step " + std::to_string(step) + '\n' +
                text_of(stepped(setup_for(std::get<lights::Setup>(board), part), step).board);
    return boards;
  };
  const beams::Entry best = entry_for(std::get<beams::Floor>(floor), {}, Part::two);
  const auto [puzzle, first, second] = GENERATE_COPY(
      table<Puzzle, std::string, std::string>({{floor, map_of(floor, {}), map_of(floor, best)},
                                               {board, boards_of(Part::one), boards_of(Part::two)}}));
  const auto [one, two] = GENERATE(table<std::string, std::string>({{"", "\n"}, {"Part 1\n", "Part 2\n"}}));
  CHECK(compare_output(puzzle, twenty_steps, {}, one + first + two + second).right_parts.size() == 2);
  std::string wrong = second;
  wrong[wrong.rfind('#')] = '.';
  const Comparison comparison = compare_output(puzzle, twenty_steps, {}, one + first + two + wrong);
  CHECK_FALSE(comparison.correct);
  CHECK(comparison.part == Part::two);
  CHECK(compare_output(puzzle, twenty_steps, Part::one, one + first + two + wrong).correct);
}

TEST_CASE("a label before the first row and an arrow over one piece are read") {
  const Puzzle floor = puzzle_of("\\...\n....\n-./.\n");
  for (const char* right : {"Part 1: #.#.\n#.#.\n###.\n", "v.^.\nv.^.\n->/.\n", "\\.^.\nv.^.\n->^.\n"})
    CHECK(compare_output(floor, {}, {}, right).correct);
}

TEST_CASE("the grid of a faulty run names its mistake") {
  const auto [file, part, value, id] = GENERATE(table<std::string, Part, int, std::string>({
      {"floor.txt", Part::one, 188, "visited-without-direction"},
      {"floor.txt", Part::one, 1335, "negative-index-wraps"},
      {"floor.txt", Part::two, 945, "side-skipped"},
      {"floor.txt", Part::two, 1560, "energized-not-cleared"},
      {"floor.txt", Part::two, 920, "other-part"},
      {"board.txt", Part::one, 342, "in-place"},
      {"board.txt", Part::one, 152, "one-step-more"},
      {"board.txt", Part::two, 141, "corners-only-at-end"},
      {"board.txt", Part::two, 137, "other-part"},
  }));
  const Puzzle puzzle = test::case_puzzle(file);
  const auto findings = diagnose(puzzle, twenty_steps, part, value).findings;
  const auto finding = std::ranges::find(findings, id, &Finding::id);
  REQUIRE(finding != findings.end());
  FaultyRun run(puzzle, {finding->entry, twenty_steps.steps}, part, finding->fault.value());
  const Comparison comparison = compare_output(puzzle, twenty_steps, part, text_of(run.at(run.last_step())));
  CHECK_THAT(ids_of(comparison.findings), Catch::Matchers::VectorContains(id));
}

}  // namespace
}  // namespace gridlight::check
