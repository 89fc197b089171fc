#include "lights/both_parts.hpp"

#include <catch.hpp>

#include "support/instruction_sets.hpp"
#include "support/plain_solvers.hpp"

namespace gridlight::lights {
namespace {

using namespace test;

/// Rules with B1 carry news from a corner as fast as it can go.
Rule some_rule(Random& random) {
  if (between(random, 0, 2) == 0) return {};
  return {static_cast<std::uint16_t>(between(random, 0, 511)),
          static_cast<std::uint16_t>(between(random, 0, 511))};
}

void check_both_parts(const Grid& grid, int steps, PlainLife life) {
  const Size size = size_of(grid);
  INFO(size.width << 'x' << size.height << ' ' << name_of(life.rule) << " steps " << steps);
  Setup setup{to_board(grid), life.rule, life.wrap ? Edges::wrap : Edges::dead};
  setup.stick(life.stuck);
  const std::uint64_t plain = count_on(plain_run(grid, steps, life));
  life.stuck = with_stuck_corners(setup).stuck;
  const std::array expected = {plain, std::uint64_t{count_on(plain_run(grid, steps, life))}};
  on_every_instruction_set([&] { REQUIRE(count_both_parts(setup, steps, {}).value() == expected); });
}

TEST_CASE("Both parts of a small board, stepped together, are those of the plain solver") {
  Random random(11);
  for (int round = 0; round < 400; ++round) {
    const Size size = {between(random, 1, 128),
                       round < 40 ? round + 1 : between(random, 1, round < 390 ? 110 : 512)};
    check_both_parts(scatter(size, "#", 0.4, random), between(random, 0, 60), {some_rule(random)});
  }
}

TEST_CASE("Part 2 of a large board follows from its corners") {
  Random random(12);
  for (int round = 0; round < 200; ++round) {
    const int steps = between(random, 0, round < 170 ? 8 : 36);
    const int side = between(random, 130, 200) + 10 * steps;
    const int other_side = between(random, 1, 150);
    const Size size = round % 3 == 0 ? Size{other_side, 400 + side} : Size{side, other_side};
    PlainLife life = {some_rule(random), round % 2 == 0};
    for (int i = between(random, 0, 3) * 20; i > 0; --i)
      life.stuck.push_back({between(random, 0, size.width - 1), between(random, 0, size.height - 1)});
    check_both_parts(scatter(size, "#", 0.4, random), steps, life);
  }
}

}  // namespace
}  // namespace gridlight::lights
