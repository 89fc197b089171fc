#include "beams/scores.hpp"

#include <catch.hpp>
#include <cmath>

#include "support/hard_floors.hpp"
#include "support/instruction_sets.hpp"
#include "support/plain_solvers.hpp"

namespace gridlight::beams {
namespace {

using namespace test;

constexpr std::uint64_t batches_only = 0;
constexpr std::uint64_t walks_only = ~std::uint64_t{0};

constexpr std::string_view all_tiles = "./\\|-";

/// Each digit of `number`, in base 5, is a tile.
Grid floor_numbered(std::size_t number, Size size) {
  Grid grid(size.height);
  for (int i = 0; i < size.area(); ++i, number /= all_tiles.size())
    grid[i / size.width] += all_tiles[number % all_tiles.size()];
  return grid;
}

Scores plain_scores(const Grid& grid) {
  Scores plain{size_of(grid), {}};
  for (const Entry entry : all_entries(plain.floor)) plain.by_entry.push_back(plain_score(grid, entry));
  return plain;
}

void check_scores(const Floor& floor, const Scores& plain, std::uint64_t budget) {
  CAPTURE(budget);
  REQUIRE(score_entries(floor, {}, Wanted::every_entry, {2, nullptr}, budget).by_entry == plain.by_entry);
  const Scores best = score_entries(floor, {}, Wanted::best_entries, {}, budget);
  REQUIRE(best.of({}) == plain.of({}));
  REQUIRE(best.best() == plain.best());
  REQUIRE(best.best_entries() == plain.best_entries());
}

void check_against_plain_solver(const Grid& grid) {
  INFO(to_text(grid));
  const Scores plain = plain_scores(grid);
  on_every_instruction_set([&] {
    const Floor floor = to_floor(grid);
    for (const std::uint64_t budget : {walks_only, batches_only, std::uint64_t{200}})
      check_scores(floor, plain, budget);
  });
}

TEST_CASE("The example floor scores 46, and 51 from top:3") {
  const Scores scores = score_entries(to_floor(to_grid(example_floor)), {}, Wanted::best_entries);
  CHECK(scores.of({}) == 46);
  CHECK(scores.best() == 51);
  CHECK(scores.best_entries() == std::vector<Entry>{{Side::top, 3}});
}

TEST_CASE("Every floor of up to six tiles scores as by the plain solver", "[exhaustive]") {
  constexpr int most_tiles = 6;
  int floors = 0;
  for (int width = 1; width <= most_tiles; ++width) {
    for (int height = 1; width * height <= most_tiles; ++height) {
      for (int number = 0; number < std::pow(all_tiles.size(), width * height); ++number, ++floors) {
        const Grid grid = floor_numbered(number, {width, height});
        INFO(to_text(grid));
        const Scores plain = plain_scores(grid);
        for (const std::uint64_t budget : {walks_only, batches_only})
          check_scores(to_floor(grid), plain, budget);
      }
    }
  }
  CHECK(floors == 5 + 2 * 25 + 2 * 125 + 3 * 625 + 2 * 3125 + 4 * 15'625);
}

TEST_CASE("Floors of every family score as by the plain solver") {
  Random random(1);
  for (const FloorFamily& family : floor_families()) {
    CAPTURE(family.name);
    for (int i = 0; i < 40; ++i)
      check_against_plain_solver(family.make({between(random, 1, 40), between(random, 1, 40)}, random));
    check_against_plain_solver(family.make({170, 150}, random));
  }
}

TEST_CASE("Thin floors, and widths round a word and a vector, score as by the plain solver") {
  Random random(2);
  for (const int length : {61, 62, 63, 64, 65, 126, 127, 128, 510, 511, 512, 513}) {
    for (const int breadth : {1, 2, 9}) {
      check_against_plain_solver(scatter({length, breadth}, "/\\|-", 0.15, random));
      check_against_plain_solver(scatter({breadth, length}, "/\\|-", 0.15, random));
    }
  }
}

TEST_CASE("Floors of the greatest width and height are scored") {
  for (const Size size : {Size{65'535, 2}, Size{2, 65'535}})
    CHECK(score_entries(Floor(size), {}, Wanted::every_entry).best() == 65'535);
}

TEST_CASE("Scoring stops when it is cancelled") {
  Monitor monitor;
  monitor.on_progress = [&](float done) { monitor.stop = done > 0.5F; };
  Random random(3);
  const Floor floor = to_floor(scatter({300, 300}, "/\\|-", 0.5, random));
  CHECK_THROWS_AS(score_entries(floor, {}, Wanted::every_entry, {1, &monitor}, batches_only), Cancelled);
}

TEST_CASE("Entries have names and numbers that lead back to them") {
  const Size size = {4, 3};
  for (int number = 0; number < entry_count(size); ++number) {
    const Entry entry = entry_numbered(number, size);
    CHECK(number_of(entry, size) == number);
    CHECK(parse_entry(name_of(entry)) == entry);
  }
  for (const auto* name : {"top", "top:", "top:-1", "north:1", "top:1x"}) CHECK_FALSE(parse_entry(name));
}

}  // namespace
}  // namespace gridlight::beams
