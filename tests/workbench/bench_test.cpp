#include <catch.hpp>

#include "support/plain_solvers.hpp"
#include "workbench/copying.hpp"
#include "workbench/desk.hpp"

namespace gridlight::workbench {
namespace {

using namespace test;
using beams::Entry;
using beams::Side;

constexpr std::size_t any_length = 1 << 20;

TEST_CASE_METHOD(Home, "A new file gets the puzzle's own question") {
  Random random(1);
  const Grid input = scatter({30, 30}, "#", 0.5, random);
  desk->paste(example_board);
  desk->lights().set_steps(4);
  desk->bench.set_colouring(scene::Colouring::corners);
  SECTION("after another file") {}
  SECTION("after one from the command line that failed") {
    desk->open(folder() / "missing", {.question = {.steps = 4}});
  }
  desk->open(write("input.txt", to_text(input)));
  CHECK(desk->bench.answer(Part::one) == count_on(plain_run(input, 100)));
  CHECK(desk->lights().shown_part() == Part::one);

  desk->open(write("a.txt", example_floor), {.question = {{Side::top, 3}}});
  CHECK(desk->bench.answer(Part::one) == 51);
  desk->open(write("b.txt", example_floor));
  CHECK(desk->bench.answer(Part::one) == 46);
}

TEST_CASE_METHOD(Home, "An entry that the floor lacks is named, and comes back when it is there") {
  desk->open(write("floor.txt", "./\n"), {.question = {{Side::top, 7}}});
  CHECK_THAT(desk->notice(), contains("no entry top:7"));
  CHECK(desk->beams().entry() == Entry{});
  desk->bench.edit(resized(desk->bench.puzzle(), {8, 1}));
  CHECK(desk->bench.question().entry == Entry{Side::top, 7});
  CHECK(desk->beams().entry() == Entry{Side::top, 7});
}

TEST_CASE_METHOD(Home, "Part 2 of a floor follows the best entry through edits") {
  desk->paste("\\....\n.....\n.....\n");
  desk->beams().show_part(Part::two);
  desk->stroke(beams::Tile::bar, {4, 2}, {4, 2});
  CHECK(desk->beams().shown_part() == Part::two);
  CHECK(desk->beams().arrivals()->entry() == Entry{Side::left, 2});
  CHECK(desk->bench.answer(Part::two) == plain_score(to_grid(desk->grid()), {Side::left, 2}));
}

TEST_CASE_METHOD(Home, "Erasing or freeing outside an open pattern changes nothing") {
  desk->paste("x = 3, y = 3\nbo$2bo$3o!\n");
  for (const Brush& brush : {Brush(SetLight{false}), Brush(SetStuck{false})})
    desk->stroke(brush, {-5, -4}, {9, -2});
  CHECK(size_of(desk->bench.puzzle()) == Size{3, 3});
  CHECK_FALSE(desk->bench.document().is_unsaved());
  CHECK_FALSE(desk->bench.document().can_undo());
}

TEST_CASE_METHOD(Home, "The timeline reaches debug output past the last step only while that is shown") {
  desk->paste(example_board);
  desk->lights().set_steps(4);
  desk->bench.checker().check_output(desk->bench.puzzle(), desk->bench.question(), Part::one,
                                     "After 9 steps:\n" + std::string(example_board));
  desk->settle();
  CHECK(desk->bench.playback().step() == 9);
  CHECK(desk->bench.view().difference);
  desk->bench.checker().clear();
  desk->settle();
  CHECK(desk->bench.playback().last_step() == 4);
  CHECK_FALSE(desk->bench.view().difference);
}

TEST_CASE_METHOD(Home, "A copy is pasted as the same puzzle") {
  const std::string text =
      GENERATE("x = 5, y = 4, rule = B36/S23:T5,4\n3o!\n", "x = 3, y = 3\nbo$2bo$3o!\n",
               "#N Named\n#C gridlight stuck 1,1\nx = 3, y = 3, rule = B3/S23:P3,3\n3o$bo!\n");
  desk->paste(text);
  const Work work = desk->bench.document().work();
  desk->bench.playback().seek(3);
  desk->settle();
  const std::string later = copy_of_step(desk->lights(), any_length);
  desk->bench.playback().seek(100);
  desk->settle();
  const BitGrid last = desk->lights().player().frame().lights->snapshot().board;

  desk->paste(copy_of(work.puzzle, work.origin.remarks, any_length));
  CHECK(desk->bench.puzzle() == work.puzzle);
  CHECK(desk->bench.document().origin().remarks.name == work.origin.remarks.name);
  desk->paste(later);
  desk->bench.playback().seek(97);
  desk->settle();
  CHECK(desk->lights().player().frame().lights->snapshot().board == last);
}

TEST_CASE_METHOD(Home, "A copy is UTF-8, whatever the comments were") {
  desk->paste("#C caf\xe9 au lait\n#C caf\xe9\nx = 1, y = 1\no! caf\xe9");
  const std::string copy = copy_of(desk->bench.puzzle(), desk->bench.document().origin().remarks, any_length);
  CHECK_THAT(copy, contains("#C caf\uFFFD au lait\n#C caf\uFFFD\n") && contains("o! caf\uFFFD"));
}

TEST_CASE_METHOD(Home, "What rows can hold is copied as rows") {
  desk->paste(example_board);
  CHECK(copy_of(desk->bench.puzzle(), {}, any_length) == example_board);
  desk->lights().show_part(Part::two);
  desk->bench.playback().seek(2);
  desk->settle();
  CHECK(copy_of_step(desk->lights(), any_length) ==
        to_text(plain_run(to_grid(example_board), 2, {.stuck = {{0, 0}, {5, 0}, {0, 5}, {5, 5}}})));
  desk->paste(".\\.\n...\n");
  desk->bench.playback().seek(Playback::end);
  desk->settle();
  CHECK(copy_of_step(desk->beams(), any_length) == "##.\n.#.\n");
}

TEST_CASE_METHOD(Home, "A run that outgrows an open board says so, and goes back to what was shown") {
  desk->open(write("gliders.cells", "OOO....O.\nO.......O\n.O....OOO\n"));
  desk->lights().set_steps(1'000'000);
  desk->settle();
  desk->notices.dismiss();
  desk->bench.playback().seek(Playback::end);
  desk->settle();
  CHECK_THAT(desk->notice(), contains("outgrown"));
  CHECK(desk->bench.playback().step() == 0);
}

}  // namespace
}  // namespace gridlight::workbench
