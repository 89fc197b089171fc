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

TEST_CASE("Light that is followed beside another entry's is whole at first, and misses no tile of its own") {
  Random random(5);
  for (int i = 0; i < 2000; ++i) {
    const Size size = {between(random, 1, 16), between(random, 1, 16)};
    const Floor floor = to_floor(scatter(size, "/\\|-", between(random, 1, 10) / 10.0, random));
    const auto some_entry = [&] { return entry_numbered(between(random, 0, entry_count(size) - 1), size); };
    const Arrivals other(floor, some_entry());
    const Arrivals whole(floor, some_entry());
    const std::uint32_t step = between(random, 1, 6);
    const Arrivals part(other, whole.entry(), step, {});
    int wrong = 0;
    for (int index = 0; index < size.area(); ++index) {
      const Point tile = {index % size.width, index / size.width};
      if (whole.first_step(tile) <= step) wrong += part.first_step(tile) != whole.first_step(tile);
      if (other.first_step(tile) == 0) wrong += (part.first_step(tile) == 0) != (whole.first_step(tile) == 0);
      if (part.first_step(tile) != 0) wrong += Box::at(tile, {1, 1}).clipped_to(part.bounds()).empty();
    }
    CAPTURE(i);
    REQUIRE(wrong == 0);
  }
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
