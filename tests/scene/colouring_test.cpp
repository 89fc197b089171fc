#include <fmt/core.h>

#include <catch.hpp>

#include "base/text.hpp"
#include "scene/compose.hpp"
#include "scene/legend.hpp"
#include "scene/source.hpp"
#include "support/plain_solvers.hpp"

namespace gridlight::scene {
namespace {

using namespace test;
using beams::Entry;

View view_of_loop(const Grid& grid, Entry entry) {
  const BeamsSubject subject = {.floor = to_floor(grid), .entry = entry, .colouring = Colouring::loop};
  const auto ranking =
      std::make_shared<Ranking>(score_entries(subject.floor, {}, beams::Wanted::every_entry));
  return view_of(subject, BeamsFrameMaker(subject).at(0, {}, {}), {ranking}, {.step = 9999, .heat = 0});
}

std::string sentence_of(const View& view, bool hides_answers = false) {
  return legend_of(view, themes().front(), {.hides_answers = hides_answers}).sentence;
}

TEST_CASE("The words of the loop give the plain solver's numbers") {
  Random random(11);
  const Grid grid = scatter({47, 31}, "/\\|-", 0.2, random);
  const PlainLoop loop = plain_loops(grid).at(0);
  const std::size_t score = tiles_of(loop.lit, {47, 31}).size();
  const auto reaches = [&](Entry entry) { return plain_edges(grid, entry).contains(*loop.own.begin()); };
  const std::vector<Entry> entries = beams::all_entries({47, 31});
  const std::string start = fmt::format("{} of 156 entries reach the main loop, which lights {} tiles. ",
                                        std::ranges::count_if(entries, reaches), score);

  const Entry best = std::ranges::max(entries, {}, [&](Entry entry) { return plain_score(grid, entry); });
  CHECK(sentence_of(view_of_loop(grid, best)) == fmt::format("{}{} adds {}. No entry beats that.", start,
                                                             name_of(best), plain_score(grid, best) - score));
  const Entry astray = *std::ranges::find_if_not(entries, reaches);
  CHECK(sentence_of(view_of_loop(grid, astray)) == fmt::format("{}{} misses it and lights {}.", start,
                                                               name_of(astray),
                                                               counted(plain_score(grid, astray), "tile")));
  CHECK_THAT(sentence_of(view_of_loop(grid, best), true), !contains(std::to_string(score)));
  CHECK(sentence_of(view_of_loop({".\\.", "..."}, {})) ==
        "No light goes round a loop on this floor. left:0 lights 3 tiles. No entry beats that.");
}

TEST_CASE("The words of the corners count what differs between the parts") {
  Random random(4);
  const Grid board = scatter({70, 20}, "#", 0.5, random);
  const std::string one = to_text(plain_run(board, 30));
  const std::string two = to_text(plain_run(board, 30, {.stuck = {{0, 0}, {69, 0}, {0, 19}, {69, 19}}}));
  int lit = 0;
  int put_out = 0;
  for (std::size_t i = 0; i < one.size(); ++i)
    if (one[i] != two[i]) ++(two[i] == '#' ? lit : put_out);
  const LightsSubject subject = {{to_board(board)}, 30, Part::two, Colouring::corners};
  CHECK_THAT(sentence_of(view_of(subject, LightsFrameMaker(subject).at(30, {}, {}), {30})),
             contains(fmt::format("turned {} lights on and {} off", lit, put_out)));
}

TEST_CASE("Ages are the plain solver's, in whatever order the steps are visited") {
  constexpr int room = 40;
  Random random(6);
  const Grid soup = scatter({12, 12}, "#", 0.5, random);
  Grid roomy(2 * room + 12, std::string(2 * room + 12, '.'));
  for (int y = 0; y < 12; ++y) roomy[room + y].replace(room, 12, soup[y]);
  const bool is_open = GENERATE(false, true);
  LightsFrameMaker maker(LightsSubject{
      {to_board(is_open ? soup : roomy), {}, is_open ? lights::Edges::open : lights::Edges::dead}});
  const Point shift = is_open ? Point{room, room} : Point{};

  for (const int step : {0, 1, 2, 16, 17, 60, 59, 3, 0, 40, 45}) {
    const Ages ages = *maker.at(step, {}, {}).shading.ages;
    const std::vector<int> plain = plain_ages(roomy, step, ages.memory());
    int wrong = 0;
    for (int i = 0; i < std::ssize(plain); ++i)
      wrong += ages.at(Point{i % (2 * room + 12), i / (2 * room + 12)} - shift) != plain[i];
    CAPTURE(is_open, step);
    CHECK(ages.memory() == 15);
    CHECK(wrong == 0);
  }
}

TEST_CASE("A huge board remembers one step, and a pattern that dies or flies far leaves a trail") {
  LightsSubject huge = {{BitGrid({8000, 8000})}};
  huge.setup.board.turn_on({10, 10}, 3);
  const Ages ages = *LightsFrameMaker(huge).at(5, {}, {}).shading.ages;
  CHECK(ages.memory() == 1);
  CHECK(std::array{ages.at({11, 9}), ages.at({11, 10}), ages.at({10, 10})} == std::array{0, 1, 0});

  const LightsSubject lone = {{to_board({"...", "..#"}), {}, lights::Edges::open}};
  CHECK(LightsFrameMaker(lone).at(3, {}, {}).shading.ages->at({2, 1}) == 2);

  LightsFrameMaker glider(LightsSubject{{to_board({".#.", "..#", "###"}), {}, lights::Edges::open}});
  const auto age_behind = [&](std::uint64_t step) {
    const LightsFrame frame = glider.at(step, {}, {});
    return frame.shading.ages->at(frame.lights->box().corner() - Point{1, 1});
  };
  CHECK(age_behind(40) < 15);
  CHECK(age_behind(4'000'000'000'000) == age_behind(40));
}

TEST_CASE("Beams show their ends only up close, and only once they have got there") {
  const BeamsSubject subject = {to_floor(to_grid(example_floor))};
  const BeamsFrame frame = BeamsFrameMaker(subject).at(0, {}, {});
  const auto ringed_tiles = [&](double cell, std::uint64_t step) {
    const Framing framing = {{.cell = cell}, {{0, 0}, {400, 400}}, 1, false};
    std::vector<Point> tiles;
    for (const Shape& shape : compose(view_of(subject, frame, {}, {.step = step, .heat = 0}), framing,
                                      themes().front(), {0, 0, 400, 400})
                                  .shapes)
      if (shape.stroke > 0)
        tiles.push_back({static_cast<int>(shape.centre.x / cell), static_cast<int>(shape.centre.y / cell)});
    return tiles;
  };
  CHECK(ringed_tiles(40, 99) == std::vector<Point>{{1, 0}, {1, 7}});
  CHECK(ringed_tiles(40, 27) == std::vector<Point>{{1, 7}});
  CHECK(ringed_tiles(8, 99).empty());
}

TEST_CASE("A dot marks the splitter at which an entry meets the main loop") {
  const Grid grid = {"......", "./-.\\.", ".|..|.", ".\\../.", "......"};
  const auto dotted_tiles = [&](Entry entry) {
    const Framing framing = {{.cell = 10}, {{0, 0}, {60, 50}}, 1, false};
    std::vector<Point> tiles;
    for (const Shape& shape :
         compose(view_of_loop(grid, entry), framing, themes().front(), {0, 0, 60, 50}).shapes)
      if (Colour(shape.colour) == themes().front().added)
        tiles.push_back({static_cast<int>(shape.centre.x / 10), static_cast<int>(shape.centre.y / 10)});
    return tiles;
  };
  CHECK(dotted_tiles({beams::Side::top, 2}) == std::vector<Point>{{2, 1}});
  CHECK(dotted_tiles({beams::Side::right, 2}) == std::vector<Point>{{4, 2}});
  CHECK(dotted_tiles({beams::Side::top, 3}).empty());
}

TEST_CASE("Only the floor's own edges have marks, and not those of the view") {
  const View view = view_of_loop(to_grid(example_floor), {});
  const Framing framing = {{{30, -10}, 10}, {{30, 30}, {70, 70}}};
  const std::vector<Shape> shapes = compose(view, framing, themes().front(), {0, 0, 100, 100}).shapes;
  const auto count_outside = [&](const Rect& place) {
    return std::ranges::count_if(shapes, [&](const Shape& shape) { return !place.contains(shape.centre); });
  };
  CHECK(count_outside(framing.viewport) >= 4);
  CHECK(count_outside({{0, 30}, {70, 70}}) == 0);
  CHECK(strip_of(view, framing)->entry_at({25, 35}, nullptr) == Entry{beams::Side::left, 4});
  CHECK_FALSE(strip_of(view, framing)->entry_at({75, 35}, nullptr));
}

TEST_CASE("No entry is flagged where very many tie") {
  const auto dots_round = [](const Grid& grid) {
    const Framing framing = {{.cell = 5}, {{0, 0}, {150, 150}}};
    return std::ranges::count_if(
        compose(view_of_loop(grid, {}), framing, themes().front(), {0, 0, 150, 150}).shapes,
        [](const Shape& shape) {
          return shape.half_size == Vec(shape.radius) && Colour(shape.colour) == themes().front().text;
        });
  };
  CHECK(dots_round(Grid(30, std::string(30, '.'))) == 0);
  CHECK(dots_round(to_grid(example_floor)) == 1);
}

}  // namespace
}  // namespace gridlight::scene
