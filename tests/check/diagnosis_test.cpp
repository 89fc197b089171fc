#include "check/diagnosis.hpp"

#include <catch.hpp>

#include "base/limits.hpp"
#include "cases.hpp"
#include "check/mistakes/faulty_run.hpp"
#include "check/mistakes/search.hpp"
#include "puzzle/at_step.hpp"
#include "puzzle/generate.hpp"
#include "puzzle/solve.hpp"
#include "support/grids.hpp"

namespace gridlight::check {
namespace {

using test::case_puzzle;
using test::twenty_steps;

struct Known {
  const char* id;
  Part part;
  std::int64_t value;
};

constexpr Part one = Part::one;
constexpr Part two = Part::two;

const std::vector<Known> of_the_floor = {{"first-tile-ignored", one, 23},
                                         {"visited-without-direction", one, 188},
                                         {"visited-by-axis", one, 691},
                                         {"key-without-separator", one, 881},
                                         {"count-without-separator", one, 890},
                                         {"counts-directions", one, 1208},
                                         {"counts-start", one, 921},
                                         {"counts-exits", one, 948},
                                         {"negative-index-wraps", one, 1335},
                                         {"mirrors-swapped", one, 1},
                                         {"stopped-early", one, 276},
                                         {"side-skipped", two, 945},
                                         {"side-skipped", two, 960},
                                         {"side-skipped", two, 937},
                                         {"visited-not-cleared", two, 929},
                                         {"energized-not-cleared", two, 1560},
                                         {"other-part", one, 967},
                                         {"other-part", two, 920},
                                         {"counts-start", two, 968}};

const std::vector<Known> of_the_board = {{"in-place", one, 342},
                                         {"edges-wrap", one, 175},
                                         {"negative-index-wraps", one, 159},
                                         {"rows-run-on", one, 155},
                                         {"no-edges", one, 195},
                                         {"counts-itself", one, 41},
                                         {"one-step-more", one, 152},
                                         {"one-step-fewer", one, 160},
                                         {"corners-late", two, 138},
                                         {"corners-frozen", two, 126},
                                         {"corners-only-at-start", two, 144},
                                         {"corners-only-at-end", two, 141},
                                         {"corners-not-after-last", two, 139},
                                         {"continues-from-part-1", two, 79},
                                         {"other-part", one, 142},
                                         {"other-part", two, 137}};

Finding finding_of(const Puzzle& puzzle, const Known& known) {
  const auto findings = diagnose(puzzle, twenty_steps, known.part, known.value).findings;
  const auto found = std::ranges::find(findings, known.id, &Finding::id);
  REQUIRE(found != findings.end());
  return *found;
}

TEST_CASE("each known value names its mistake, and the run ends on that many cells") {
  for (const auto& [file, values] : {std::pair("floor.txt", of_the_floor), {"board.txt", of_the_board}}) {
    const Puzzle puzzle = case_puzzle(file);
    for (const Known& known : values) {
      CAPTURE(file, known.id, known.value);
      const Finding finding = finding_of(puzzle, known);
      const bool miscounts =
          finding.id.starts_with("count") || finding.id.starts_with("key") || finding.id == "no-edges";
      FaultyRun run(puzzle, {finding.entry, twenty_steps.steps}, known.part, finding.fault.value());
      if (!miscounts) CHECK(run.at(run.last_step()).population() == static_cast<std::uint64_t>(known.value));
    }
  }
}

TEST_CASE("a number alone makes a cause possible, or weak if many mistakes give it") {
  const Puzzle floor = case_puzzle("floor.txt");
  CHECK(finding_of(floor, {"counts-directions", one, 1208}).certainty == Certainty::possible);
  CHECK(finding_of(floor, {"mirrors-swapped", one, 1}).certainty == Certainty::weak);
}

TEST_CASE("a finding names the variant that fits") {
  const Puzzle floor = case_puzzle("floor.txt");
  CHECK(finding_of(floor, {"stopped-early", one, 276}).variant == "after 100 ticks");
  CHECK(finding_of(floor, {"side-skipped", two, 945}).variant == "without the bottom and the left");
}

TEST_CASE("a right answer, a nonsense number and a negative one name nothing") {
  for (const Puzzle& puzzle : {case_puzzle("floor.txt"), case_puzzle("board.txt")}) {
    for (const Part part : {one, two}) {
      const auto right = static_cast<std::int64_t>(answer_to(puzzle, twenty_steps, part));
      for (const std::int64_t answer : {right, std::int64_t{123'456}, std::int64_t{-1}}) {
        const Diagnosis diagnosis = diagnose(puzzle, twenty_steps, part, answer);
        CHECK(diagnosis.correct == (answer == right));
        CHECK(diagnosis.too_high == (answer > right));
        CHECK(diagnosis.findings.empty());
        CHECK_THAT(verdict(diagnosis, true), !contains(std::to_string(right)));
      }
    }
  }
}

TEST_CASE("every variant of every mistake has a tiny grid that tells it from the right rule") {
  for (const Puzzle& puzzle : {case_puzzle("floor.txt"), case_puzzle("board.txt")}) {
    // Only Part 2 enters from every side.
    for (const Part part : both_parts) {
      for (const Suspect& suspect : everyone(puzzle, part).suspects) {
        const bool needs_part2 = suspect.mistake->only_in == two || suspect.mistake->id.starts_with("entry-");
        if (needs_part2 != (part == two)) continue;
        CAPTURE(suspect.mistake->id, suspect.variant->name);
        const auto tiny = findings_for({{suspect}}, {puzzle, {}, part}, Certainty::possible, {}).front().tiny;
        REQUIRE(tiny);
        CHECK(tiny->right == answer_to(tiny->grid, {}, part));
        CHECK(tiny->right != tiny->faulty);
      }
    }
  }
}

TEST_CASE("the manual lists every known mistake") {
  const std::string manual = test::contents_of(test::source_folder() / "docs/checking.md");
  const std::string list = manual.substr(manual.find("## Known mistakes"));
  for (const Kind kind : all_kinds)
    for (const Part part : both_parts)
      for (const Mistake& mistake : mistakes_of(kind, part))
        CHECK_THAT(list, contains('`' + std::string(mistake.id) + '`'));
}

TEST_CASE("without a fault the plain solvers agree with the engines at every step, in any order") {
  test::Random random(6);
  for (int round = 0; round < 90; ++round) {
    const Size size = {test::between(random, 1, 12), test::between(random, 1, 12)};
    lights::Setup setup = {test::to_board(test::scatter(size, "#", 0.4, random))};
    setup.edges = round % 2 == 0 ? lights::Edges::dead : lights::Edges::wrap;
    if (round % 3 == 0) setup.set_stuck({size.width / 2, size.height / 2}, true);
    const Puzzle floor = test::to_floor(test::scatter(size, "/\\|-", 0.3, random));
    FaultyRun board_run(setup, twenty_steps, two, LightRule{});
    FaultyRun floor_run(floor, {}, one, BeamRule{});
    for (const std::uint64_t step : {9, 0, 20, 3}) {
      CHECK(board_run.at(step) == stepped(setup_for(setup, two), step).board);
      CHECK(floor_run.at(step) == energized_map({std::get<beams::Floor>(floor), {}}, step));
    }
  }
}

TEST_CASE("the walks that are spared never hide a match, or make one") {
  test::Random random(7);
  for (int round = 0; round < 12; ++round) {
    const Puzzle floor = test::to_floor(test::scatter({14, 13}, "/\\|-", 0.25, random));
    for (const Part part : both_parts) {
      const FaultySolver solver(floor, {}, part);
      for (const Suspect& suspect : everyone(floor, part).suspects) {
        CAPTURE(round, suspect.mistake->id, suspect.variant->name);
        const std::uint64_t value = solver.answer(suspect.variant->fault).value;
        for (const std::uint64_t wanted : {value - 1, value, value + 1})
          CHECK((solver.answer(suspect.variant->fault, {}, {wanted, wanted}).value == wanted) ==
                (wanted == value));
      }
    }
  }
}

TEST_CASE("at the puzzle's size every mistake is tried, and past the cap on work a note names the rest") {
  for (const Kind kind : all_kinds) {
    const int side = kind == Kind::beams ? 110 : 100;
    CHECK(diagnose(generate(kind, {side, side}, 3, default_density(kind)), {}, two, 7).tried_all);
  }
  const Diagnosis diagnosis =
      diagnose(case_puzzle("board.txt"), {.entry = {}, .steps = max_steps}, one, 9999);
  REQUIRE(diagnosis.notes.size() == 1);
  CHECK_THAT(diagnosis.notes.front(), contains("in-place") && !contains("other-part"));
  CHECK_THAT(verdict(diagnosis, false), contains("not all could be tried"));
}

TEST_CASE("a diagnosis can be cancelled on its way") {
  Monitor monitor;
  monitor.on_progress = [&](float done) { monitor.stop = done > 0.5F; };
  for (const char* file : {"floor.txt", "board.txt"}) {
    monitor.stop = false;
    CHECK_THROWS_AS(diagnose(case_puzzle(file), twenty_steps, two, 7, {1, &monitor}), Cancelled);
  }
}

}  // namespace
}  // namespace gridlight::check
