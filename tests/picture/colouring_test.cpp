#include <fmt/core.h>

#include <glm/geometric.hpp>
#include <map>

#include "picture/grids.hpp"
#include "scene/theme.hpp"

namespace gridlight {
namespace {

using namespace test;
using scene::Colour;

Colour colour_at(const Picture& picture, Point pixel) {
  const auto [red, green, blue] = picture.at(pixel);
  return Colour(red, green, blue) / 255.0F;
}

Colour centre_of(const Picture& picture, Point place, int cell) {
  return colour_at(picture, {place.x * cell + cell / 2, place.y * cell + cell / 2});
}

std::size_t nearest(Colour colour, const std::vector<Colour>& choices) {
  return std::ranges::min_element(choices, {}, [&](Colour choice) { return glm::distance(choice, colour); }) -
         choices.begin();
}

const scene::Theme& any_theme() { return scene::theme_named(GENERATE("dark", "light", "colour-blind")); }

TEST_CASE_METHOD(Grids,
                 "Coloured by time, a tile has the colour of its rank among the plain solver's steps") {
  const scene::Theme& theme = any_theme();
  const int cell = GENERATE(1, 9);
  const Picture picture =
      png(fmt::format("floor --entry top:9 --bare --cell {} --theme {}", cell, theme.name));
  const std::vector<int> steps = plain_first_steps(floor, {beams::Side::top, 9});
  const auto lit_before = [&](int limit) {
    return static_cast<float>(
        std::ranges::count_if(steps, [&](int step) { return step > 0 && step < limit; }));
  };
  REQUIRE(lit_before(9999) > 200);
  float worst = 0;
  // Where two beams cross, this also shows that the earlier lies on top.
  for (int i = 0; i < std::ssize(steps); ++i) {
    if (steps[i] == 0 || floor[i / 47][i % 47] != '.') continue;
    const Colour wanted = theme.time_colour(lit_before(steps[i]) / lit_before(9999));
    worst = std::max(worst, glm::distance(centre_of(picture, {i % 47, i / 47}, cell), wanted));
  }
  CAPTURE(theme.name, cell);
  CHECK(worst < 0.03);
}

TEST_CASE_METHOD(Grids, "Coloured by loop, each beam has the colour of its part in the plain solver's loop") {
  constexpr int cell = 12;
  const scene::Theme& theme = any_theme();
  const PlainLoop loop = plain_loops(floor).at(0);
  const beams::Entry best = std::ranges::max(beams::all_entries({47, 31}), {},
                                             [&](beams::Entry entry) { return plain_score(floor, entry); });
  const Picture picture = png(fmt::format("floor --colour loop --entry {} --bare --cell {} --theme {}",
                                          name_of(best), cell, theme.name));
  std::array<int, 3> seen{};
  int wrong = 0;
  for (const Edge& edge : plain_edges(floor, best)) {
    const auto [first, second] = edge;
    if (!size_of(floor).contains(first) || floor[first.y][first.x] != '.') continue;
    const Point way = second - first;
    const Point pixel = {first.x * cell + cell / 2 + 5 * way.x, first.y * cell + cell / 2 + 5 * way.y};
    const std::size_t role = loop.own.contains(edge) ? 0 : loop.lit.contains(edge) ? 1 : 2;
    ++seen[role];
    wrong += nearest(colour_at(picture, pixel), {theme.loop, theme.beyond_loop, theme.added, theme.ground}) !=
             role;
  }
  CAPTURE(theme.name);
  CHECK(std::ranges::min(seen) > 10);
  CHECK(wrong == 0);
}

TEST_CASE_METHOD(Grids, "Coloured by age, a light has the colour of its age, and a trail fades") {
  const scene::Theme& theme = any_theme();
  const Picture picture = png(fmt::format("board --steps 40 --bare --cell 2 --theme {}", theme.name));
  const Grid now = plain_run(board, 40);
  const std::vector<int> ages = plain_ages(board, 40, 15);
  std::map<int, float> trails;
  float worst = 0;
  for (int i = 0; i < std::ssize(ages); ++i) {
    const Colour colour = centre_of(picture, {i % 47, i / 47}, 2);
    if (now[i / 47][i % 47] == '#') {
      worst = std::max(worst, glm::distance(colour, theme.age_colour(std::sqrt(ages[i] / 15.0F))));
    } else {
      trails[ages[i]] = glm::distance(colour, theme.ground);
    }
  }
  CAPTURE(theme.name);
  CHECK(worst < 0.01);
  CHECK((trails.at(0) > trails.at(4) && trails.at(4) > trails.at(9) && trails.at(9) > trails.at(15)));
}

TEST_CASE_METHOD(Grids, "Coloured by corners, a light shows in which of the parts it is on") {
  constexpr int cell = 25;
  const scene::Theme& theme = any_theme();
  const Picture picture =
      png(fmt::format("board --color corners --steps 30 --bare --cell {} --theme {}", cell, theme.name));
  const Grid one = plain_run(board, 30);
  const Grid two = plain_run(board, 30, {.stuck = corners});
  REQUIRE(one != two);
  int wrong = 0;
  for (int y = 0; y < 31; ++y) {
    for (int x = 0; x < 47; ++x) {
      if (std::ranges::count(corners, Point{x, y}) > 0) continue;
      const std::size_t bulb = two[y][x] == '.' ? 0 : one[y][x] == '#' ? 1 : 2;
      const Point centre = {x * cell + cell / 2, y * cell + cell / 2};
      wrong += nearest(colour_at(picture, centre + Point{5, 0}),
                       {theme.ground, theme.muted * 0.75F + theme.ground * 0.25F, theme.stuck}) != bulb;
      const bool has_ring = glm::distance(colour_at(picture, centre + Point{9, 0}), theme.put_out) < 0.25;
      wrong += has_ring != (one[y][x] == '#' && two[y][x] == '.');
    }
  }
  CAPTURE(theme.name);
  CHECK(wrong == 0);
}

TEST_CASE_METHOD(Grids, "Each colouring keeps lit cells apart from dark ones, at any cell size") {
  Grid lit = floor;
  const std::vector<int> steps = plain_first_steps(floor, {beams::Side::top, 9});
  for (std::size_t i = 0; i < steps.size(); ++i) {
    char& tile = lit[i / 47][i % 47];
    tile = steps[i] > 0 ? '#' : tile == '.' ? '.' : ' ';
  }
  for (const int cell : {1, 3, 7, 20}) {
    CAPTURE(cell);
    for (const std::string colouring : {"loop", "plain"})
      check_cells(png(fmt::format("floor --entry top:9 --colour {} --bare --cell {}", colouring, cell)), lit,
                  cell);
    for (const std::string colouring : {"corners", "plain"})
      check_cells(png(fmt::format("board --part 2 --at 20 --colour {} --bare --cell {}", colouring, cell)),
                  plain_run(board, 20, {.stuck = corners}), cell);
  }
}

TEST_CASE_METHOD(Grids, "A colouring that cannot be had is refused, with those that can") {
  for (const auto& [arguments, message] : {std::pair("floor --colour age", "use time, loop or plain"),
                                           {"board --colour rainbow", "use age, corners or plain"},
                                           {"board --colour corners --part 1", "shows Part 2"},
                                           {"board --colour corners --edges open", "corners"},
                                           {"floor --colour time --sweep", "coloured by loop"}}) {
    const Outcome outcome = run(fmt::format("gridlight render {} -o never.gif", arguments));
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, contains(message));
  }
}

}  // namespace
}  // namespace gridlight
