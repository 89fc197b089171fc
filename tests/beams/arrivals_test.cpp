#include "beams/arrivals.hpp"

#include <catch.hpp>

#include "support/plain_solvers.hpp"

namespace gridlight::beams {
namespace {

using namespace test;

int length_of(const std::vector<Point>& path) {
  int length = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Point leg = path[i] - path[i - 1];
    REQUIRE((leg.x == 0 || leg.y == 0));
    length += std::abs(leg.x + leg.y);
  }
  return length;
}

TEST_CASE("Light first reaches each tile when the plain solver says, by a path of that length") {
  Random random(4);
  for (int i = 0; i < 400; ++i) {
    const Size size = {between(random, 1, 24), between(random, 1, 24)};
    const Grid grid = scatter(size, "/\\|-", between(random, 1, 10) / 10.0, random);
    const Entry entry = entry_numbered(between(random, 0, entry_count(size) - 1), size);
    INFO(to_text(grid) << name_of(entry));
    const Arrivals arrivals(to_floor(grid), entry);
    const std::vector<int> plain = plain_first_steps(grid, entry);

    for (int index = 0; index < size.area(); ++index) {
      const Point tile = {index % size.width, index / size.width};
      REQUIRE(static_cast<int>(arrivals.first_step(tile)) == plain[index]);
      const std::vector<Point> path = arrivals.path_to(tile);
      REQUIRE(length_of(path) == plain[index]);
      if (!path.empty()) REQUIRE(path.front() + unit_vector(heading_of(entry)) == first_tile(entry, size));
    }
    const int step = between(random, 0, 30);
    REQUIRE(arrivals.energized_at(step) ==
            std::ranges::count_if(plain, [&](int at) { return at > 0 && at <= step; }));
  }
}

TEST_CASE("A beam ends on a flat side just if the plain solver's light has been at that splitter") {
  Random random(5);
  int ends = 0;
  for (int i = 0; i < 500; ++i) {
    const Grid grid = scatter({12, 12}, "/\\|-", between(random, 1, 10) / 10.0, random);
    const Entry entry = {Side::top, between(random, 0, 11)};
    const Arrivals arrivals(to_floor(grid), entry);
    const Edges lit = plain_edges(grid, entry);
    const std::vector<int> first_steps = plain_first_steps(grid, entry);
    int wrong = 0;
    for (const Point tile : tiles_of(lit, {12, 12})) {
      for (const Heading side : all_headings) {
        if (!splits(arrivals.floor().at(tile), side)) continue;
        const auto end = arrivals.end_at(tile, side);
        const bool is_hit = lit.contains(edge_at(tile, unit_vector(side)));
        const Heading along = deflect(arrivals.floor().at(tile), side);
        const bool has_split =
            !arrivals.half_beam(tile, along)->inwards && !arrivals.half_beam(tile, opposite(along))->inwards;
        const bool came_first = has_split && arrivals.first_arrival(tile)->heading == opposite(side);
        wrong += end.has_value() != (is_hit && !came_first);
        wrong += end && static_cast<int>(*end) < first_steps[tile.y * 12 + tile.x];
        ends += end.has_value();
      }
    }
    CAPTURE(to_text(grid), entry.index);
    REQUIRE(wrong == 0);
  }
  CHECK(ends > 500);
}

TEST_CASE("Beams that go both ways round a ring end where they meet") {
  const Arrivals arrivals(to_floor({"/-\\", "\\./"}), {Side::top, 1});
  CHECK(arrivals.end_at({1, 1}, Heading::left).has_value() !=
        arrivals.end_at({1, 1}, Heading::right).has_value());
  CHECK_FALSE(arrivals.end_at({0, 0}, Heading::right));
}

TEST_CASE("A splitter's flat side is lit only where light comes in") {
  const Arrivals arrivals(to_floor({".|.", "..."}), {});
  CHECK(arrivals.half_beam({1, 0}, Heading::left).value().inwards);
  CHECK_FALSE(arrivals.half_beam({1, 0}, Heading::right));
  CHECK_FALSE(arrivals.half_beam({1, 0}, Heading::up).value().inwards);
  CHECK_FALSE(arrivals.half_beam({1, 0}, Heading::down).value().inwards);
}

TEST_CASE("A mirror's back stays dark") {
  const Arrivals arrivals(to_floor({"\\.", ".."}), {});
  CHECK(arrivals.half_beam({0, 0}, Heading::down).value().step == 1);
  CHECK_FALSE(arrivals.half_beam({0, 0}, Heading::up));
  CHECK_FALSE(arrivals.half_beam({0, 0}, Heading::right));
}

}  // namespace
}  // namespace gridlight::beams
