#include <catch.hpp>

#include "support/grids.hpp"
#include "ui/driver.hpp"

namespace gridlight::ui {
namespace {

using namespace test;

struct Newcomer : Driver {
  Newcomer() {
    click("Help menu");
    click("The first screen");
  }

  bool is_welcomed() const { return shows("Open my input"); }
};

TEST_CASE_METHOD(Newcomer, "The first screen fits beside the grid, and leaves the keys as they are") {
  xdotool("getwindowfocus windowsize --sync 800 600");
  press("Home Right Right");
  CHECK(bench().playback().step() == 2);
  const scene::Rect beside_grid = {{0, 0}, {place_of("Canvas").min.x, 600}};
  for (const char* name : {"Advent of Code 2023, day 16", "Advent of Code 2015, day 18", "Small floor",
                           "Small board", "Why is my answer wrong?", "Hide the answers", "Close"}) {
    CAPTURE(name);
    CHECK(beside_grid.contains(place_of(name).max));
  }
  CHECK(place_of("Opening your input spoils both parts.").max.y < place_of("Close").min.y);
  press("Escape");
  CHECK_FALSE(is_welcomed());
}

TEST_CASE_METHOD(Newcomer, "Whatever is opened closes the first screen, but not a file that cannot be read") {
  drop(write("bad.txt", "..#\n.x.\n"));
  CHECK(is_welcomed());
  SECTION("an example") {
    click("Why is my answer wrong?");
    choose_file("");
    click("Glider gun");
    CHECK(bench().document().origin().name == "Glider gun");
  }
  SECTION("a paste") { paste(example_board); }
  CHECK_FALSE(is_welcomed());
  CHECK(app().tab == Tab::run);
}

TEST_CASE_METHOD(Newcomer, "A wrong answer leads from the first screen to the Check tab, without a spoiler") {
  press("End");
  tab_to("Hide the answers");
  press("space shift+Tab Return");
  choose_file(write("input.txt", example_floor));
  CHECK(bench().answer(Part::one) == 46);
  CHECK(shows("Run my program"));
  CHECK_FALSE(shows("46"));
  CHECK_FALSE(shows("This is an example"));
}

TEST_CASE_METHOD(Newcomer, "Checking an answer says if the grid is only an example") {
  press("a");
  CHECK(shows("This is an example"));
}

}  // namespace
}  // namespace gridlight::ui
