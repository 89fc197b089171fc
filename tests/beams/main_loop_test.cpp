#include "beams/main_loop.hpp"

#include <catch.hpp>

#include "beams/arrivals.hpp"
#include "support/plain_solvers.hpp"

namespace gridlight::beams {
namespace {

using namespace test;

void each_tile(Size size, auto visit) {
  for (int index = 0; index < size.area(); ++index)
    visit(Point{index % size.width, index / size.width}, index);
}

TEST_CASE("The main loop is the plain solver's, with what it lights and who reaches it") {
  Random random(3);
  int floors_with_several = 0;
  int floors_with_none = 0;
  for (int i = 0; i < 600; ++i) {
    const Size size = {between(random, 1, 14), between(random, 1, 14)};
    const Grid grid = scatter(size, "/\\|-", between(random, 1, 10) / 10.0, random);
    CAPTURE(to_text(grid));
    const MainLoop loop(to_floor(grid), {});
    const std::vector<PlainLoop> loops = plain_loops(grid);
    REQUIRE(loop.loop_count() == std::ssize(loops));
    floors_with_several += loops.size() > 1;
    floors_with_none += loops.empty();

    PlainLoop found;
    each_tile(size, [&](Point tile, int /*index*/) {
      for (const Heading side : all_headings) {
        if (loop.role_of(tile, side) != Role::apart) found.lit.insert(edge_at(tile, unit_vector(side)));
        if (loop.role_of(tile, side) == Role::in_loop) found.own.insert(edge_at(tile, unit_vector(side)));
      }
    });
    if (!loops.empty()) {
      // Of several that are equally long, any will do.
      REQUIRE(std::ranges::count(loops, found) == 1);
      REQUIRE(found.own.size() == loops.front().own.size());
    }
    REQUIRE(loop.score() == tiles_of(found.lit, size).size());
    for (const Entry entry : all_entries(size))
      REQUIRE(loop.is_reached_from(entry) ==
              (!loops.empty() && plain_edges(grid, entry).contains(*found.own.begin())));
  }
  CHECK(floors_with_several > 50);
  CHECK(floors_with_none > 50);
}

TEST_CASE("An entry's own light is all that the loop lacks, at the same steps") {
  Random random(5);
  for (int i = 0; i < 2000; ++i) {
    const Size size = {between(random, 1, 16), between(random, 1, 16)};
    const Grid grid = scatter(size, "/\\|-", between(random, 1, 10) / 10.0, random);
    const Entry entry = entry_numbered(between(random, 0, entry_count(size) - 1), size);
    const MainLoop loop(to_floor(grid), {});
    const Arrivals own(to_floor(grid), entry, loop, {});
    const std::vector<int> first_steps = plain_first_steps(grid, entry);
    int wrong = 0;
    each_tile(size, [&](Point tile, int index) {
      if (!loop.is_reached_from(entry) || !loop.lights(tile))
        wrong += static_cast<int>(own.first_step(tile)) != first_steps[index];
      if (own.first_step(tile) != 0) wrong += !own.bounds().contains(tile);
    });
    CAPTURE(to_text(grid), name_of(entry));
    REQUIRE(wrong == 0);
  }
}

}  // namespace
}  // namespace gridlight::beams
