#include "picture/storyboard.hpp"

#include <catch.hpp>
#include <span>

namespace gridlight::picture {
namespace {

TEST_CASE("A storyboard opens on the end, goes forwards from step 0, and lasts as long as was asked") {
  const Story story = GENERATE(Story::beams, Story::sweep, Story::lights);
  const Medium medium = GENERATE(Medium::gif, Medium::mp4);
  const std::uint64_t last = GENERATE(1ULL, 4ULL, 100ULL, 12'345ULL, 1'000'000'000'000'000'000ULL);
  const double seconds = GENERATE(0.2, 3.0, 600.0);
  CAPTURE(story, medium, last, seconds);
  const Storyboard board = plan_story(story, {last}, {medium, seconds});
  REQUIRE(board.size() > 2);
  CHECK((board.front().moment.step == last && board.back().moment.step == last));
  const auto run = std::span(board).subspan(1);
  CHECK(run.front().moment.step == 0);
  CHECK(std::ranges::is_sorted(run, {}, [](const Cue& cue) { return cue.moment.step; }));
  CHECK(board.end()[-2].moment.step >= last / 2);
  // Browsers slow down a frame of less than two hundredths.
  CHECK(std::ranges::min(board, {}, &Cue::ticks).ticks >= (medium == Medium::gif ? 2 : 1));
  int ticks = 0;
  for (const Cue& cue : board) ticks += cue.ticks;
  CHECK(ticks == std::lround(ticks_a_second(medium) * seconds));
}

TEST_CASE("A storyboard keeps to a limit on frames, and a run of no steps is its end alone") {
  CHECK(plan_story(Story::lights, {1000}, {.seconds = 10, .most_frames = 60}).size() == 60);
  CHECK(plan_story(Story::lights, {0}, {.seconds = 2}).size() == 1);
  CHECK(plan_story(Story::lights, {0}, {.seconds = 2}).front().ticks == 200);
}

}  // namespace
}  // namespace gridlight::picture
