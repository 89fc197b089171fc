#include "lights/runner.hpp"

#include <catch.hpp>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "support/instruction_sets.hpp"
#include "support/plain_solvers.hpp"

namespace gridlight::lights {
namespace {

using namespace test;

const Grid glider = {".#.", "..#", "###"};

Snapshot run(const Setup& setup, std::uint64_t steps) {
  Runner runner(setup);
  runner.advance_to(steps);
  return runner.snapshot();
}

Rule random_rule(Random& random) {
  return {static_cast<std::uint16_t>(between(random, 0, 511)),
          static_cast<std::uint16_t>(between(random, 0, 511))};
}

std::vector<Point> random_lights(Size size, int count, Random& random) {
  std::vector<Point> lights(count);
  for (Point& light : lights)
    light = {between(random, 0, size.width - 1), between(random, 0, size.height - 1)};
  return lights;
}

/// Stops half way too, since a change in the length of a pass has logic of its own.
void check_against_plain_solver(const Grid& grid, int steps, const PlainLife& life) {
  INFO(grid[0].size() << 'x' << grid.size() << ' ' << name_of(life.rule) << " wrap " << life.wrap << " steps "
                      << steps);
  Setup setup{to_board(grid), life.rule, life.wrap ? Edges::wrap : Edges::dead};
  setup.stick(life.stuck);
  const Grid half_way = plain_run(grid, steps / 2, life);
  const Grid end = plain_run(half_way, steps - steps / 2, life);
  on_every_instruction_set([&] {
    Runner runner(setup);
    runner.advance_to(steps / 2, {2, nullptr});
    REQUIRE(runner.population() == count_on(half_way));
    runner.advance_to(steps, {2, nullptr});
    REQUIRE(runner.population() == count_on(end));
    REQUIRE(runner.snapshot().board == to_board(end));
  });
}

TEST_CASE("The example board has 4 on after 4 steps, and 17 after 5 with stuck corners") {
  const Setup setup{to_board(to_grid(example_board))};
  CHECK(run(setup, 0).board.population() == 15);
  CHECK(run(setup, 4).board.population() == 4);
  CHECK(run(with_stuck_corners(setup), 5).board.population() == 17);
}

TEST_CASE("Sizes round a word, a slab and a chunk step as by the plain solver") {
  Random random(1);
  for (const int length :
       {1, 2, 7, 8, 9, 40, 41, 63, 64, 65, 103, 104, 105, 127, 128, 129, 208, 209, 511, 512, 513, 530}) {
    for (const int breadth : {1, 3, 30}) {
      for (const Size size : {Size{length, breadth}, Size{breadth, length}}) {
        const Grid grid = scatter(size, "#", 0.4, random);
        check_against_plain_solver(grid, 29, {});
        check_against_plain_solver(grid, 29, {.wrap = true, .stuck = random_lights(size, 2, random)});
      }
    }
  }
}

TEST_CASE("Any rule, with any edges and stuck lights, steps as by the plain solver") {
  Random random(2);
  for (int i = 0; i < 120; ++i) {
    const Size size = {between(random, 1, 260), between(random, 1, 150)};
    const PlainLife life = {i % 3 == 0 ? Rule{} : random_rule(random), i % 2 == 0,
                            random_lights(size, i % 5, random)};
    check_against_plain_solver(scatter(size, "#", i % 4 == 0 ? 0.002 : 0.4, random), between(random, 0, 50),
                               life);
  }
}

TEST_CASE("Sleeping patches wake when light comes near") {
  Random random(3);
  for (int i = 0; i < 8; ++i) {
    const Size size = {between(random, 300, 440), between(random, 190, 280)};
    BitGrid board(size);
    for (const Point corner : random_lights(size, 5, random))
      board.stamp(to_board(scatter({9, 9}, "#", 0.5, random)), corner);
    for (const Point corner : random_lights(size, 9, random)) board.stamp(to_board(glider), corner);
    check_against_plain_solver(to_grid(board), 480,
                               {.wrap = i % 2 == 0, .stuck = random_lights(size, i % 3, random)});
  }
}

TEST_CASE("A board large enough for threads steps as by the plain solver") {
  Random random(4);
  check_against_plain_solver(scatter({1100, 1050}, "#", 0.5, random), 100, {});
}

TEST_CASE("An open board runs as the middle of a large dead one does") {
  Random random(5);
  for (int i = 0; i < 6; ++i) {
    constexpr int steps = 900;
    const Rule rule = i < 3 ? Rule{} : parse_rule(i == 3 ? "HighLife" : "Seeds");
    Setup open{to_board(scatter({12, 12}, "#", 0.5, random)), rule, Edges::open,
               random_lights({12, 12}, i % 2, random)};
    Setup wide{BitGrid({2 * steps + 20, 2 * steps + 20}), rule};
    wide.board.stamp(open.board, {steps, steps});
    for (const Point light : open.stuck) wide.set_stuck(light + Point{steps, steps}, true);

    const Snapshot grown = run(open, steps);
    BitGrid placed(wide.board.size());
    placed.stamp(grown.board, {static_cast<int>(grown.left) + steps, static_cast<int>(grown.top) + steps});
    REQUIRE(placed == run(wide, steps).board);
  }
}

TEST_CASE("A jump over cycles lands where stepping does") {
  Random random(6);
  for (int i = 0; i < 20; ++i) {
    const Grid grid = scatter({between(random, 5, 17), between(random, 5, 17)}, "#", 0.4, random);
    check_against_plain_solver(grid, between(random, 5'000, 9'000), {.wrap = i % 2 == 0});
  }
}

TEST_CASE("10^18 steps of a glider on a torus are those of the remainder") {
  Setup setup{to_board(glider).resized({11, 7}), {}, Edges::wrap};
  constexpr int period = 4 * 11 * 7;
  CHECK(to_grid(run(setup, max_steps).board) ==
        plain_run(to_grid(setup.board), max_steps % period, {.wrap = true}));
}

TEST_CASE("A lone glider flies any distance") {
  const Snapshot far = run({to_board(glider), {}, Edges::open}, max_steps);
  CHECK(to_grid(far.board) == glider);
  CHECK(far.left == max_steps / 4);
  CHECK(far.top == max_steps / 4);
}

TEST_CASE("A pattern that outgrows the limits stops with a message") {
  const Setup two_gliders{to_board({"###....#.", "#.......#", ".#....###"}), {}, Edges::open};
  CHECK_THROWS_WITH(run(two_gliders, max_steps), contains("outgrown") && contains("limit"));
}

TEST_CASE("A cancelled run goes on from where it stopped") {
  Random random(7);
  const Setup setup{to_board(scatter({300, 300}, "#", 0.5, random))};
  Monitor monitor;
  monitor.on_progress = [&](float done) { monitor.stop = done > 0.4F; };
  Runner runner(setup);
  CHECK_THROWS_AS(runner.advance_to(200, {1, &monitor}), Cancelled);
  runner.advance_to(200);
  CHECK(runner.snapshot() == run(setup, 200));
}

TEST_CASE("Rules are read in every spelling, and others are refused by name") {
  for (const auto* life : {"B3/S23", "b3s23", "S23/B3", "23/3", "B3_S23", "Life", " life "})
    CHECK(parse_rule(life) == Rule{});
  CHECK(name_of(parse_rule("B234")) == "B234/S");
  for (const RulePreset& preset : rule_presets) CHECK(name_of(parse_rule(preset.name)) == preset.rule);
  for (const auto* other : {"345/2/4", "B2-a/S12", "B3/S23H", "B9/S", "Codd", "23"})
    CHECK_THROWS_WITH(parse_rule(other), contains(other));
  CHECK_THROWS_WITH(Runner({BitGrid({1, 1}), parse_rule("B0/S8"), Edges::open}), contains("B0"));
}

}  // namespace
}  // namespace gridlight::lights
