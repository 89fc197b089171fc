#include <catch.hpp>

#include "formats/write.hpp"
#include "support/plain_solvers.hpp"
#include "ui/driver.hpp"

namespace gridlight::ui {
namespace {

using namespace test;

TEST_CASE_METHOD(Driver, "The Check panel names a mistake, plays it, and jumps to a wrong cell") {
  paste(example_board);
  type_into("Steps", "5");
  click("Check");
  click("Answer");
  click("For Part 2");
  const std::vector<Point> corners = {{0, 0}, {5, 0}, {0, 5}, {5, 5}};
  const Grid late = plain_run(plain_run(to_grid(example_board), 1), 4, {.stuck = corners});
  type_into("Your answer", std::to_string(count_on(late)));
  REQUIRE_FALSE(bench().checker().findings().empty());
  click("Play the faulty run");
  press("End");
  CHECK(bench().view().difference.value().actual->population() == count_on(late));

  Grid theirs = plain_run(to_grid(example_board), 2, {.stuck = corners});
  theirs[3][1] ^= '#' ^ '.';
  SDL_SetClipboardText(("After 2 steps:\n" + to_text(theirs)).c_str());
  click("Output");
  click("Paste my debug output");
  CHECK(bench().playback().step() == 2);
  CHECK(bench().view().focus == Point{1, 3});
  click("Clear");
  CHECK_FALSE(bench().view().difference);
}

TEST_CASE_METHOD(Driver, "After pasted debug output the view goes to the first difference") {
  Random random(4);
  const Grid board = scatter({200, 200}, "#", 0.4, random);
  paste(to_text(board));
  Grid theirs = plain_run(board, 1);
  theirs[150][170] ^= '#' ^ '.';
  SDL_SetClipboardText(("After 1 step:\n" + to_text(theirs)).c_str());
  click("Check");
  click("Output");
  click("Paste my debug output");
  until([&] { return bench().view().focus.has_value(); });
  settle();
  CHECK(app().framing.projection.cell >= 20);
  CHECK(cell_at(bench().view(), app().framing, app().framing.viewport.centre()) == Point{170, 150});
}

TEST_CASE_METHOD(Driver, "A program is run on request, its failing grid opens, and F5 runs it again") {
  drop(write("input.txt", contents_of(source_folder() / "tests/data/mistakes/floor.txt")));
  const Puzzle input = bench().puzzle();
  const std::string solver = "exec " + test::quoted(GRIDLIGHT_FAULTY_SOLVER);
  write("day16.sh", solver + " first-tile");
  click("Check");
  click("Command line");
  xdotool("type 'sh day16.sh'");
  click("Both parts");
  CHECK_FALSE(app().program.is_running());
  CHECK(app().program.investigation() == nullptr);

  click("Run my program");
  until([&] { return shows("Likely cause: the piece on the first tile"); });
  click("Open the failing grid");
  CHECK(size_of(bench().puzzle()).area() <= 9);
  until([&] { return bench().view().right_and_faulty.has_value(); });
  click("Back to my input");
  CHECK(bench().puzzle() == input);

  write("day16.sh", solver + " hangs");
  press("F5");
  until([&] { return shows("Running your program on your input"); });
  click("Stop");
  CHECK_FALSE(app().program.is_running());

  write("day16.sh", solver);
  click("Command line");
  press("F5");
  until([&] { return shows("Both parts are right."); });
  type_into("Program's folder", "/no/such/folder");
  until([&] { return shows("There is no folder /no/such/folder"); });
}

}  // namespace
}  // namespace gridlight::ui
