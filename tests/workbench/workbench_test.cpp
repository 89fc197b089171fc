#include <catch.hpp>

#include "puzzle/generate.hpp"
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
  BeamsBench* const beams = bench.as<BeamsBench>();
  LightsBench* const lights = bench.as<LightsBench>();
  const bool flag = random() % 2 == 0;
  const std::array<Brush, 6> brushes = {beams::Tile::slash, beams::Tile::bar, TurnPiece{},
                                        SetLight{true},     SetLight{false},  SetStuck{true}};
  const Size new_size = {between(random, 1, 150), between(random, 1, 150)};
  switch (between(random, 0, 15)) {
    case 0: return bench.undo();
    case 1: return bench.redo();
    case 2: return bench.end_stroke();
    case 3: return desk.opener.open_new(all_kinds[random() % 2], new_size, random(), 0.3);
    case 4: return bench.visit([&](auto& concrete) { concrete.show_part(flag ? Part::one : Part::two); });
    case 5: return beams != nullptr ? beams->preview(entry()) : lights->set_steps(between(random, 0, 300));
    case 6: return bench.edit(resized(bench.puzzle(), new_size));
    case 7: return bench.playback().seek(between(random, 0, 300));
    case 8:
      if (beams != nullptr && flag) return beams->set_sweeping(!beams->is_sweeping());
      if (!has_part2(bench.puzzle())) return;
      return bench.set_colouring(scene::colourings_of(kind_of(bench.puzzle()))[between(random, 0, 2)]);
    case 9: return beams != nullptr ? beams->fire(entry()) : bench.playback().restart();
    case 10:
      return bench.checker().check_answer(bench.puzzle(), bench.question(), Part::one,
                                          between(random, 0, 100));
    case 11:
      if (beams != nullptr) return beams->trace(Point{size.width / 2, 0});
      // A long solve, which the next change cancels.
      lights->set_steps(1'000'000'000'000);
      return lights->set_steps(100);
    default: bench.paint(brushes[random() % brushes.size()], cell(), cell());
  }
}

void check_against_fresh_solve(const BeamsBench& bench, const Puzzle& puzzle) {
  const Solution fresh = solve(puzzle, bench.question(), {.every_entry = true});
  REQUIRE(bench.answer(Part::one) == fresh.part1->value);
  REQUIRE(bench.answer(Part::two) == fresh.part2->value);
  REQUIRE(bench.ranking()->scores().by_entry == fresh.scores->by_entry);
  const std::uint32_t shown = bench.arrivals()->energized_at(bench.arrivals()->last_step());
  REQUIRE(shown == fresh.scores->of(bench.entry()));
  if (const auto part = bench.shown_part()) REQUIRE(shown == bench.answer(*part));
}

void check_against_fresh_solve(const LightsBench& bench, const Puzzle& puzzle) {
  for (const Part part : {Part::one, Part::two}) {
    const Answer fresh = *solve(puzzle, bench.question(), {.only = part, .cycles = true}).of(part);
    const Answer& shown = bench.solution().of(part).value();
    REQUIRE(shown.value == fresh.value);
    REQUIRE(shown.cycle == fresh.cycle);
    REQUIRE(shown.curve.value().samples.back() == fresh.value);
  }
  lights::Runner runner(setup_for(std::get<lights::Setup>(puzzle), bench.shown_part()));
  runner.advance_to(bench.player().playback().step());
  REQUIRE(bench.player().frame().lights->snapshot() == runner.snapshot());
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
      desk.update_files();
      desk.bench.update(0.02);
      // Even before it settles, an answer is right or absent.
      if (const auto answer = desk.bench.answer(Part::one))
        REQUIRE(*answer == answer_to(desk.bench.puzzle(), desk.bench.question(), Part::one));
    }
    for (desk.settle(); !desk.prompts.empty();) desk.choose("Discard");
    desk.bench.visit([&](const auto& bench) { check_against_fresh_solve(bench, desk.bench.puzzle()); });
  }
}

TEST_CASE("A stroke is undone whole, and undoing to the saved grid leaves nothing unsaved") {
  Document document(beams::Floor({5, 5}), {});
  const Puzzle blank = document.puzzle();
  for (int x = 0; x < 3; ++x)
    document.change(painted(document.puzzle(), beams::Tile::dash, {x, 0}, {x, 4}).puzzle);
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
    document.change(painted(document.puzzle(), beams::Tile::dash, {i, 0}, {i, 0}).puzzle);
    document.end_stroke();
  }
  int steps = 0;
  for (; document.can_undo(); ++steps) document.undo();
  CHECK(steps == 4);
}

TEST_CASE("Every example can be read") {
  for (const Example& example : examples()) CHECK(formats::read_puzzle(example.text).notes.empty());
}

}  // namespace
}  // namespace gridlight::workbench
