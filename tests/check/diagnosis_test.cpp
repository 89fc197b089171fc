#include "check/diagnosis.hpp"

#include <catch.hpp>

#include "base/limits.hpp"
#include "cases.hpp"
#include "check/faulty_answer.hpp"
#include "check/faulty_run.hpp"
#include "check/search.hpp"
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
      FaultyRun run(puzzle, twenty_steps, known.part, finding);
      if (!miscounts) CHECK(run.at(run.last_step()).population() == static_cast<std::uint64_t>(known.value));
    }
  }
}

TEST_CASE("a mistake that does not fit the program's answer for another grid is a coincidence") {
  const Puzzle floor = case_puzzle("floor.txt");
  const Puzzle other = test::to_floor({".\\.", "..."});
  Diagnosis diagnosis = diagnose(floor, {}, one, 1);
  drop_coincidences(diagnosis, other, {}, one, 2);
  CHECK(std::ranges::count(diagnosis.findings, "mirrors-swapped", &Finding::id) == 1);
  drop_coincidences(diagnosis, other, {}, one, 3);
  CHECK(diagnosis.findings.empty());
  CHECK_THAT(diagnosis.notes.back(), contains("mirrors-swapped gives your number too"));
}

TEST_CASE("a mistake that is too long to try on another grid is no coincidence") {
  Diagnosis diagnosis = {.findings = {{.id = "in-place"}}};
  drop_coincidences(diagnosis, case_puzzle("board.txt"), {.entry = {}, .steps = max_steps}, one, 9999);
  CHECK(diagnosis.findings.size() == 1);
  CHECK(diagnosis.notes.empty());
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
      for (const std::int64_t answer : {right, std::int64_t{123'456}, std::int64_t{7}, std::int64_t{-1}}) {
        const Diagnosis diagnosis = diagnose(puzzle, twenty_steps, part, answer);
        CHECK(diagnosis.correct == (answer == right));
        CHECK(diagnosis.too_high == (answer > right));
        CHECK(diagnosis.findings.empty());
        CHECK_THAT(verdict(diagnosis, true), !contains(std::to_string(right)));
      }
    }
  }
}

TEST_CASE("every tiny grid tells its mistake from the right rule") {
  for (const Kind kind : all_kinds) {
    for (const Part part : {one, two}) {
      for (const Mistake& mistake : mistakes_of(kind, part)) {
        for (const Variant& variant : mistake.variants) {
          CAPTURE(mistake.id, variant.name);
          const Finding finding = finding_for(kind, mistake, variant);
          CHECK(finding.tiny_right != finding.tiny_faulty);
          // A user who tries the grid, and checks what their program gives, is told of the same mistake.
          const Puzzle tiny = formats::read_puzzle(finding.tiny_grid, {.kind = kind}).puzzle;
          const Diagnosis again = diagnose(tiny, {.entry = {}, .steps = variant.tiny.steps},
                                           variant.tiny.part, static_cast<std::int64_t>(finding.tiny_faulty));
          CHECK(std::ranges::count(again.findings, finding.id, &Finding::id) == 1);
        }
      }
    }
  }
}

TEST_CASE("the manual lists every known mistake") {
  const std::string manual = test::contents_of(test::source_folder() / "docs/checking.md");
  const std::string list = manual.substr(manual.find("## Known mistakes"));
  for (const Kind kind : all_kinds)
    for (const Mistake& mistake : mistakes_of(kind, two))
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
    FaultyRun board_run(setup, {.entry = {}, .steps = max_steps}, two, {.fault = LightFault{}});
    FaultyRun floor_run(floor, {}, one, {.fault = BeamFault{}});
    for (const std::uint64_t step : {std::uint64_t{9}, std::uint64_t{0}, max_steps, std::uint64_t{3}}) {
      CHECK(board_run.at(step) == stepped(setup_for(setup, two), step).board);
      CHECK(floor_run.at(step) == energized_map({std::get<beams::Floor>(floor), {}}, step));
    }
  }
}

TEST_CASE("skipping entries in Part 2 never hides a match") {
  test::Random random(7);
  for (int round = 0; round < 12; ++round) {
    const Puzzle floor = test::to_floor(test::scatter({14, 13}, "/\\|-", 0.25, random));
    FaultySolver solver(floor, {}, two);
    for (const Mistake& mistake : beam_mistakes()) {
      for (const Variant& variant : mistake.variants) {
        CAPTURE(round, mistake.id, variant.name);
        const std::uint64_t value = solver.answer(variant.fault, std::nullopt, {}).value;
        CHECK(solver.answer(variant.fault, value, {}).value == value);
        CHECK(solver.answer(variant.fault, value - 1, {}).value != value - 1);
      }
    }
  }
}

TEST_CASE("a large floor names a mistake of Part 2, and says what it tried from some entries only") {
  const Puzzle floor = generate(Kind::beams, {230, 190}, 3, 0.1);
  const Job job(2, nullptr);
  const FaultySolver solver(floor, {}, two);
  for (const Mistake& mistake : beam_mistakes()) {
    CAPTURE(mistake.id);
    const std::uint64_t value = solver.answer(mistake.variants.back().fault, std::nullopt, {}).value;
    CHECK(solver.answer(mistake.variants.back().fault, value, {}).value == value);
  }
  const std::uint64_t right = answer_to(floor, {}, two);
  const std::uint64_t by_axis =
      solver.answer(BeamFault{.visited = BeamFault::Visited::by_axis}, std::nullopt, {}).value;
  const Diagnosis found = diagnose(floor, {}, two, static_cast<std::int64_t>(by_axis), job);
  CHECK(std::ranges::count(found.findings, "visited-by-axis", &Finding::id) == 1);

  const Diagnosis sampled = diagnose(floor, {}, two, static_cast<std::int64_t>(right * 99 / 100), job);
  REQUIRE(sampled.notes.size() == 1);
  CHECK_THAT(sampled.notes.front(), contains("some entries only") && contains("key-without-separator"));
}

TEST_CASE("a faulty run that never repeats is left out with a note") {
  const Diagnosis diagnosis =
      diagnose(case_puzzle("board.txt"), {.entry = {}, .steps = max_steps}, one, 9999);
  REQUIRE(diagnosis.notes.size() == 1);
  CHECK_THAT(diagnosis.notes.front(), contains("in-place") && !contains("edges-wrap"));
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
