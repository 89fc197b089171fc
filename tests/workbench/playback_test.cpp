#include "workbench/playback.hpp"

#include <catch.hpp>

namespace gridlight::workbench {
namespace {

struct Clockwork {
  std::optional<std::uint64_t> last = 100;
  Playback playback{[this] { return last; }, {.seconds = 10}};
};

TEST_CASE_METHOD(Clockwork, "Playback moves with the clock, and stops at the end") {
  playback.advance(0.25, 1000);
  CHECK(playback.step() == 2);
  CHECK(playback.fraction() == 0.5);
  playback.advance(5, 7);
  CHECK(playback.step() == 9);
  playback.advance(60, 1000);
  CHECK(playback.step() == 100);
  CHECK(playback.fraction() == 0);
  CHECK_FALSE(playback.is_playing());
  playback.play();
  CHECK(playback.step() == 0);
}

TEST_CASE_METHOD(Clockwork, "Seeking and stepping pause, and stay inside the run") {
  playback.step_by(-1);
  CHECK(playback.step() == 0);
  playback.advance(1, 1000);
  CHECK(playback.step() == 0);
  playback.seek(500);
  playback.step_by(1);
  CHECK(playback.step() == 100);
  playback.step_by(-1);
  CHECK(playback.step() == 99);
}

TEST_CASE_METHOD(Clockwork, "Only a run that is at its end follows the end") {
  playback.seek(100);
  last = 150;
  CHECK(playback.step() == 150);
  playback.seek(80);
  last = 50;
  CHECK(playback.step() == 50);
  last = 150;
  CHECK(playback.step() == 80);
}

TEST_CASE_METHOD(Clockwork, "A run of unknown length waits, and remembers where it was sent") {
  last.reset();
  playback.advance(1, 1000);
  CHECK(playback.is_playing());
  CHECK_FALSE(playback.is_at_end());
  playback.seek(30);
  last = 100;
  CHECK(playback.step() == 30);
}

TEST_CASE_METHOD(Clockwork, "The speed suits the run until the user picks one") {
  const auto speed = [&] { return speeds[playback.speed_index()]; };
  CHECK(speed() == 10);
  last = 1001;
  CHECK(speed() == 200);
  playback.change_speed(-1);
  last = 100;
  CHECK(speed() == 100);
  playback.change_speed(99);
  last = 1'000'000'000'000'000'000;
  playback.advance(0.01, 64);
  CHECK(playback.step() == 64);
  playback.set_pace({.seconds = 1, .fastest = 20});
  CHECK(speed() == 20);
}

}  // namespace
}  // namespace gridlight::workbench
