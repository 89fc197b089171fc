#include <catch.hpp>

#include "formats/write.hpp"
#include "puzzle/generate.hpp"
#include "puzzle/state_at.hpp"
#include "workbench/desk.hpp"
#include "workbench/examples.hpp"

namespace gridlight::workbench {
namespace {

using namespace test;

void act_at_random(Desk& desk, Random& random) {
  Workbench& bench = desk.bench;
  const Size size = size_of(bench.puzzle());
  const auto cell = [&] { return Point{between(random, -1, size.width), between(random, -1, size.height)}; };
  const auto entry = [&] {
    return beams::entry_numbered(between(random, 0, beams::entry_count(size) - 1), size);
  };
  const bool is_floor = bench.kind() == Kind::beams;
  const std::array<Brush, 6> brushes = {beams::Tile::slash, beams::Tile::bar, TurnPiece{},
                                        SetLight{true},     SetLight{false},  SetStuck{true}};
  const Size new_size = {between(random, 1, 150), between(random, 1, 150)};
  switch (between(random, 0, 15)) {
    case 0: return bench.undo();
    case 1: return bench.redo();
    case 2: return bench.end_stroke();
    case 3: return desk.files.open_new(all_kinds[random() % 2], new_size, random(), 0.3);
    case 4: return bench.show_part(random() % 2 == 0 ? Part::one : Part::two);
    case 5: return bench.set_question({entry(), static_cast<std::uint64_t>(between(random, 0, 300))});
    case 6: return bench.edit(resized(bench.puzzle(), new_size));
    case 7: return bench.playback().seek(between(random, 0, 300));
    case 8:
      return is_floor ? bench.set_sweeping(random() % 2 == 0) : bench.mark_changed_lights(random() % 2 == 0);
    case 9: return is_floor ? bench.fire(entry()) : bench.playback().restart();
    case 10: return bench.check_answer(Part::one, between(random, 0, 100));
    case 11:
      // A long solve, which the next change cancels.
      bench.set_question({{}, 1'000'000'000'000});
      return bench.set_question({});
    default: return bench.paint(brushes[random() % brushes.size()], cell(), cell());
  }
}

void check_against_fresh_solve(const Workbench& bench) {
  const Solution fresh = solve(bench.puzzle(), bench.question(), {.every_entry = true, .cycles = true});
  REQUIRE(bench.answers().of(Part::one) == fresh.part1);
  REQUIRE(bench.answers().of(Part::two) == fresh.part2);
  if (fresh.scores) {
    REQUIRE(bench.answers().ranking()->scores().by_entry == fresh.scores->by_entry);
    const beams::Arrivals& arrivals = *bench.beams().arrivals();
    REQUIRE(arrivals.energized_at(arrivals.last_step()) == fresh.scores->of(bench.beams().entry()));
  } else {
    REQUIRE(bench.lights().current_frame()->board() ==
            state_at(bench.puzzle(), bench.question(), bench.shown_part(), bench.playback().step()).board);
  }
}

TEST_CASE("After any edits, undos, openings and cancels, what is shown equals a fresh solve") {
  const Scratch scratch;
  Desk desk(scratch.folder());
  Random random(number_from("GRIDLIGHT_STRESS_SEED", 1));
  for (int round = 0; round < number_from("GRIDLIGHT_STRESS_ACTIONS", 200); ++round) {
    CAPTURE(round);
    for (int actions = between(random, 1, 8); actions > 0; --actions) {
      act_at_random(desk, random);
      std::this_thread::sleep_for(std::chrono::microseconds(between(random, 0, 300)));
      desk.files.update();
      desk.bench.update(0.02);
      // Even before it settles, an answer is right or absent.
      if (const auto& answer = desk.bench.answers().of(Part::one))
        REQUIRE(answer->value == answer_to(desk.bench.puzzle(), desk.bench.question(), Part::one));
    }
    for (desk.settle(); desk.files.prompt();) desk.choose("Discard");
    check_against_fresh_solve(desk.bench);
  }
}

TEST_CASE("A stroke is undone whole, and undoing to the saved grid leaves nothing unsaved") {
  Document document(beams::Floor({5, 5}), {});
  const Puzzle blank = document.puzzle();
  for (int x = 0; x < 3; ++x) document.change(painted(document.puzzle(), beams::Tile::dash, {x, 0}, {x, 4}));
  const Puzzle drawn = document.puzzle();
  CHECK(document.is_unsaved());
  document.undo();
  CHECK(document.puzzle() == blank);
  CHECK_FALSE(document.is_unsaved());
  document.redo();
  CHECK(document.puzzle() == drawn);
}

TEST_CASE("Undo forgets its oldest steps to stay within its memory") {
  Document document(beams::Floor({2000, 2000}), {}, 1 << 20);
  for (int i = 0; i < 20; ++i) {
    document.change(painted(document.puzzle(), beams::Tile::dash, {i, 0}, {i, 0}));
    document.end_stroke();
  }
  int steps = 0;
  for (; document.can_undo(); ++steps) document.undo();
  CHECK(steps == 4);
}

TEST_CASE("A run that outgrows an open board says so, and goes back to what was shown") {
  const Scratch scratch;
  Desk desk(scratch.folder());
  desk.open(scratch.write("gliders.cells", "OOO....O.\nO.......O\n.O....OOO\n"));
  desk.bench.set_question({{}, 1'000'000});
  desk.settle();
  desk.bench.playback().seek(Playback::end);
  desk.settle();
  CHECK_THAT(desk.bench.notice.value().text, contains("outgrown"));
  CHECK(desk.bench.playback().step() == 0);
}

TEST_CASE("Every example can be read") {
  for (const Example& example : examples()) CHECK(formats::read_puzzle(example.text).notes.empty());
}

}  // namespace
}  // namespace gridlight::workbench
