#include "picture/storyboard.hpp"

#include <catch.hpp>

namespace gridlight::picture {
namespace {

TEST_CASE("A storyboard goes forwards from step 0, and lasts as long as was asked") {
  const Story story = GENERATE(Story::beams, Story::sweep, Story::lights);
  const std::uint64_t last = GENERATE(1ULL, 4ULL, 100ULL, 12'345ULL, 1'000'000'000'000'000'000ULL);
  const double seconds = GENERATE(0.1, 3.0, 600.0);
  CAPTURE(story, last, seconds);
  const Storyboard board = plan_story(story, last, seconds, 1 << 20);
  REQUIRE_FALSE(board.cues.empty());
  CHECK(board.cues.front().moment.step == 0);
  CHECK(std::ranges::is_sorted(board.cues, {}, [](const Cue& cue) { return cue.moment.step; }));
  CHECK(board.cues.back().moment.step <= last);
  CHECK(board.cues.back().moment.step >= last / 2);
  // Browsers slow down a frame of less than two hundredths.
  CHECK(std::ranges::min(board.cues, {}, &Cue::hundredths).hundredths >= 2);
  int hundredths = board.hold;
  for (const Cue& cue : board.cues) hundredths += cue.hundredths;
  CHECK(hundredths == std::lround(100 * seconds));
}

TEST_CASE("A storyboard keeps to a limit on frames, and a run of no steps is its end alone") {
  CHECK(plan_story(Story::lights, 1000, 10, 60).count() == 60);
  CHECK(plan_story(Story::lights, 0, 2, 60).count() == 1);
  CHECK(plan_story(Story::lights, 0, 2, 60).hold == 200);
}

}  // namespace
}  // namespace gridlight::picture
