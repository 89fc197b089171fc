#include "scene/compose.hpp"

#include <catch.hpp>

#include "scene/source.hpp"
#include "support/plain_solvers.hpp"

namespace gridlight::scene {
namespace {

using namespace test;

TEST_CASE("The camera fits the grid, and zooms round the pointer") {
  Camera camera;
  camera.frame({{0, 0}, {100, 50}}, {{0, 0}, {800, 600}});
  CHECK(camera.projection().cell == 8);
  CHECK(camera.projection().origin == Vec(0, 100));
  camera.zoom_at({200, 260}, 2);
  CHECK(camera.projection().cell == 16);
  CHECK(camera.projection().to_cells({200, 260}) == Vec(25, 20));
  camera.pan({1e6, 0});
  CHECK(camera.projection().to_pixel({0, 0}).x == 400);
}

TEST_CASE(
    "A fitted board fills its place, unless its cells are so small that they would beat against the pixels") {
  Camera camera;
  camera.frame({{0, 0}, {100, 100}}, {{0, 0}, {990, 679}});
  CHECK(camera.projection().cell == 6.79);
  camera.frame({{0, 0}, {200, 200}}, {{0, 0}, {990, 679}});
  CHECK(camera.projection().cell == 3);
}

TEST_CASE("A texel of a floor is lit from the step at which light reaches its tile") {
  const Grid grid = to_grid(example_floor);
  const std::vector<int> first_steps = plain_first_steps(grid, {});
  const BeamsSubject subject = {to_floor(grid)};
  const BeamsFrame frame = BeamsFrameMaker(subject).at(0, {}, {});
  const int step = GENERATE(0, 1, 9, 20);
  const Framing framing = {{.cell = 10}, {{0, 0}, {100, 100}}};
  const View view = view_of(subject, frame, {}, {static_cast<std::uint64_t>(step)});
  const GridLayer layer = compose(view, framing, themes().front(), {0, 0, 100, 100}).grid;
  const glm::ivec2 first = layer.origin / layer.texel;
  for (int tile = 0; tile < 100; ++tile) {
    const Texel texel = layer.cells[(tile / 10 - first.y) * layer.size.width + tile % 10 - first.x];
    CHECK((texel[1] > 0) == (first_steps[tile] > 0 && first_steps[tile] <= step));
  }
  CHECK(cell_at(view, framing, {37, 99}) == Point{3, 9});
  CHECK_FALSE(cell_at(view, framing, {37, 100}));
}

TEST_CASE("A scene of a huge board costs what it shows, and still shows a lone light") {
  LightsSubject subject = {{BitGrid({8000, 8000})}};
  subject.setup.board.set({5000, 3000}, true);
  const View view = view_of(subject, LightsFrameMaker(subject).at(0, {}, {}), {});
  const GridLayer layer =
      compose(view, {{.cell = 0.05}, {{0, 0}, {400, 400}}}, themes().front(), {0, 0, 400, 400}).grid;
  CHECK(layer.paints.size() <= 400 * 400);
  CHECK(std::ranges::count_if(layer.paints, [&](Texel texel) { return texel != layer.paints[0]; }) == 1);
}

TEST_CASE("The ranking spreads the different scores evenly") {
  const Ranking ranking(beams::Scores{{1, 1}, {1, 900, 2, 900}});
  CHECK(ranking.rank_of({beams::Side::top, 0}) == 0);
  CHECK(ranking.rank_of({beams::Side::left, 0}) == 0.5);
  CHECK(ranking.best_entries().size() == 2);
  CHECK(ranking.score_at(0.5) == 2);
}

}  // namespace
}  // namespace gridlight::scene
