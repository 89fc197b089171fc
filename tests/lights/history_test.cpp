#include <catch.hpp>
#include <map>
#include <new>

#include "base/limits.hpp"
#include "lights/curve.hpp"
#include "lights/cycle.hpp"
#include "lights/replay.hpp"
#include "support/plain_solvers.hpp"

namespace gridlight::lights {
namespace {

using namespace test;

Cycle plain_cycle(Grid board, const PlainLife& life) {
  std::map<Grid, std::uint64_t> seen;
  while (seen.emplace(board, seen.size()).second) board = plain_run(board, 1, life);
  return {seen[board], seen.size() - seen[board]};
}

std::optional<Cycle> cycle_after(const Setup& setup, std::uint64_t steps) {
  Runner runner(setup);
  runner.advance_to(steps);
  return find_cycle(setup, runner);
}

TEST_CASE("The first step and the period of a cycle are the least ones") {
  Random random(1);
  for (int i = 0; i < 60; ++i) {
    const Grid grid = scatter({between(random, 1, 20), between(random, 1, 20)}, "#", 0.4, random);
    INFO(to_text(grid));
    const bool wrap = i % 2 == 0;
    const Setup setup{to_board(grid), {}, wrap ? Edges::wrap : Edges::dead};
    const Cycle cycle = plain_cycle(grid, {.wrap = wrap});
    REQUIRE(cycle_after(setup, 1'000'000'000'000) == cycle);
    REQUIRE(cycle_after(setup, cycle.step + cycle.period) == cycle);
    if (cycle.step > 0) REQUIRE_FALSE(cycle_after(setup, cycle.step - 1));
  }
}

TEST_CASE("Lights that settle too far apart for a grid are still counted, and show no cycle") {
  // Each line becomes a beehive of six lights, which is a column wider at each side.
  Setup setup{BitGrid({max_side, 4}), {}, Edges::open};
  for (const int x : {0, max_side - 1}) setup.board.stamp(to_board({"#", "#", "#", "#"}), {x, 0});
  Runner runner(setup);
  runner.advance_to(1000);
  CHECK(runner.population() == 12);
  CHECK_FALSE(find_cycle(setup, runner));
  CHECK_THROWS_WITH(runner.snapshot(), contains("outgrown"));
}

TEST_CASE("The search for a cycle gives up when memory runs out, but passes on a cancellation") {
  const Setup setup{to_board(to_grid(example_board))};
  Runner runner(setup);
  runner.advance_to(10);
  Monitor monitor;
  const Job job(1, &monitor);
  REQUIRE(find_cycle(setup, runner, job));

  monitor.on_progress = [](float /*done*/) { throw std::bad_alloc(); };
  CHECK_FALSE(find_cycle(setup, runner, job));
  CHECK_THROWS_AS(runner.advance_to(20, job), std::bad_alloc);

  monitor.stop = true;
  CHECK_THROWS_AS(find_cycle(setup, runner, job), Cancelled);
}

TEST_CASE("A replay gives any step in any order, within its memory") {
  Random random(2);
  const Setup setup = with_stuck_corners({to_board(scatter({150, 90}, "#", 0.5, random))});
  const std::size_t memory = 5 * setup.board.bytes();
  Replay replay(setup, memory);
  for (int i = 0; i < 60; ++i) {
    const std::uint64_t step = between(random, 0, i % 3 == 0 ? 50'000 : 1'500);
    Runner fresh(setup);
    fresh.advance_to(step);
    REQUIRE(replay.at(step) == fresh.snapshot());
    REQUIRE(replay.checkpoint_bytes() <= memory);
  }
}

TEST_CASE("A curve has the lights on at every step, and its peak") {
  const Grid grid = Grid{".##", "##.", ".#."};
  const BitGrid board = [&] {
    BitGrid wide({30, 30});
    wide.stamp(to_board(grid), {14, 14});
    return wide;
  }();
  std::vector<std::uint64_t> plain;
  for (Grid now = to_grid(board); plain.size() <= 1000; now = plain_run(now, 1))
    plain.push_back(count_on(now));
  const auto peak = std::ranges::max_element(plain);

  const auto curve_of = [&](std::uint64_t steps) {
    Runner runner({board});
    return record_curve(runner, steps);
  };
  CHECK(curve_of(1000).samples == plain);
  CHECK(curve_of(0).samples == std::vector<std::uint64_t>{5, 5});
  const Curve endless = curve_of(1'000'000'000'000'000'000);
  CHECK(endless.peak == *peak);
  CHECK(endless.peak_step == static_cast<std::uint64_t>(peak - plain.begin()));
  CHECK(endless.samples.back() == plain.back());
}

}  // namespace
}  // namespace gridlight::lights
