#include <catch.hpp>
#include <set>

#include "check/diagnosis.hpp"
#include "scene/source.hpp"
#include "support/plain_solvers.hpp"

namespace gridlight::scene {
namespace {

using namespace test;
using beams::Entry;
using beams::Side;

const std::vector<Point> corners = {{0, 0}, {5, 0}, {0, 5}, {5, 5}};

Grid grid_of(const std::shared_ptr<const Bitmap>& bitmap) { return to_grid(bitmap->snapshot().board); }

View view_at(const LightsSubject& subject, std::uint64_t step) {
  return view_of(subject, LightsFrameMaker(subject).at(step, {}, {}), {step});
}

TEST_CASE("Beams glide, cool at the end of the run, and are then still") {
  const BeamsSubject subject = {to_floor(to_grid(example_floor))};
  const BeamsFrame frame = BeamsFrameMaker(subject).at(0, {}, {});
  const std::uint64_t last = subject.last_step(frame).value();
  const auto time_at = [&](Moment moment) {
    return std::get<BeamsView>(view_of(subject, frame, {}, moment).grid).time;
  };
  CHECK(time_at({.step = 3, .fraction = 0.25}) == 3.25);
  CHECK(time_at({.step = 3, .heat = 0}) == 3);
  CHECK(time_at({.step = last, .heat = 0.25}) == static_cast<double>(last) + 0.75);
  CHECK(time_at({.step = last, .heat = 0}) == after_the_end);
}

TEST_CASE("A run is used again only for the same floor and entry") {
  const BeamsSubject subject = {to_floor(to_grid(example_floor))};
  const BeamsFrame frame = BeamsFrameMaker(subject).at(0, {}, {});
  CHECK(BeamsFrameMaker(subject).at(5, frame, {}).run == frame.run);

  BeamsSubject edited = subject;
  edited.floor.set({0, 0}, beams::Tile::slash);
  CHECK(edited.stand_in(subject, frame).run == frame.run);
  CHECK(BeamsFrameMaker(edited).at(0, frame, {}).run->arrivals().energized_at(99) == 1);
  for (const BeamsSubject& other :
       {BeamsSubject{subject.floor, {Side::top, 3}}, BeamsSubject{beams::Floor({3, 3})}}) {
    CHECK_FALSE(other.stand_in(subject, frame).run);
    CHECK(BeamsFrameMaker(other).at(0, frame, {}).run != frame.run);
  }
}

TEST_CASE("A sweep tries each entry once, over the best so far") {
  const Grid grid = to_grid(example_floor);
  const beams::Floor floor = to_floor(grid);
  const BeamsSubject subject = {
      floor, {}, std::make_shared<Ranking>(score_entries(floor, {}, beams::Wanted::every_entry))};
  BeamsFrameMaker maker(subject);
  BeamsFrame frame;
  std::set<Entry> tried;
  unsigned best = 0;
  for (int turn = 0; turn < 39; ++turn) {
    frame = maker.at(turn, frame, {});
    const BeamsView view = std::get<BeamsView>(view_of(subject, frame, {}, {}).grid);
    tried.insert(view.preview->arrivals().entry());
    best = std::max(best, plain_score(grid, view.preview->arrivals().entry()));
    CHECK(plain_score(grid, view.run->arrivals().entry()) == best);
  }
  CHECK(tried.size() == 39);
  CHECK(subject.last_step(frame) == 39);
  CHECK_FALSE(maker.at(39, frame, {}).tried);
}

TEST_CASE("The colouring of the corners compares the two parts") {
  const Grid board = to_grid(example_board);
  const View view =
      view_at({.setup = {to_board(board)}, .part = Part::two, .colouring = Colouring::corners}, 3);
  CHECK(std::get<LightsView>(view.grid).stuck.size() == 4);
  CHECK(grid_of(std::get<LightsView>(view.grid).now) == plain_run(board, 3, {.stuck = corners}));
  CHECK(grid_of(std::get<LightsView>(view.grid).shading.without_corners) == plain_run(board, 3));
}

TEST_CASE("A faulty run is shown against the right one, and a mismatch only at its step") {
  const Grid board = to_grid(example_board);
  LightsSubject subject = {{to_board(board)}, 2};
  const auto one_more = static_cast<std::int64_t>(count_on(plain_run(board, 3)));
  const auto findings = check::diagnose(subject.setup, {.steps = 2}, Part::one, one_more).findings;
  const auto finding = std::ranges::find(findings, "one-step-more", &check::Finding::id);
  REQUIRE(finding != findings.end());
  subject.check.fault = std::make_shared<check::Finding>(*finding);
  const View end = view_at(subject, 2);
  CHECK(grid_of(end.difference.value().expected) == plain_run(board, 2));
  CHECK(grid_of(std::get<LightsView>(end.grid).now) == plain_run(board, 3));

  subject.check = {std::make_shared<Mismatch>(Mismatch{7, Point{1, 2}, *end.difference})};
  CHECK(subject.last_step({}) == 7);
  CHECK(view_at(subject, 7).focus == Point{1, 2});
  CHECK_FALSE(view_at(subject, 6).difference);
}

}  // namespace
}  // namespace gridlight::scene
