#include <catch.hpp>

#include "workbench/desk.hpp"

namespace gridlight::workbench {
namespace {

using namespace test;

struct Solving : Home {
  explicit Solving(const std::string& input = "floor.txt") {
    desk->open(write("input.txt", contents_of(source_folder() / "tests/data/mistakes" / input)));
  }

  void start(std::vector<std::string> habits) {
    habits.insert(habits.begin(), GRIDLIGHT_FAULTY_SOLVER);
    desk->program.run({habits, desk->program.likely_folder()});
  }

  const check::Investigation& check(const std::vector<std::string>& habits) {
    start(habits);
    desk->until([&] { return !desk->program.is_running(); });
    REQUIRE(desk->program.investigation() != nullptr);
    return *desk->program.investigation();
  }

  scene::View failing_grid_at_end() {
    desk->program.open_failing_grid();
    desk->settle();
    desk->bench.playback().seek(Playback::end);
    desk->settle();
    return desk->bench.view();
  }
};

TEST_CASE_METHOD(Solving, "The failing grid stands in front of the input, whose edits stay safe") {
  desk->stroke(beams::Tile::bar, {39, 39}, {39, 39});
  const Puzzle edited = desk->bench.puzzle();
  const check::Attempt failure = check({"first-tile", "part-1-only"}).counterexample.value();
  const scene::View view = failing_grid_at_end();
  CHECK(desk->bench.puzzle() == failure.grid);
  CHECK(view.right_and_faulty.has_value());
  CHECK(view.difference.value().expected->population() == failure.right);
  CHECK(std::cmp_equal(view.difference->actual->population(), failure.actual.value()));
  CHECK_THROWS_WITH(desk->stroke(beams::Tile::bar, {}, {}), contains("cannot be changed"));

  desk->saver.save(desk->bench.shown().work());
  desk->choose_path(*this / "failing.txt");
  CHECK(contents_of(*this / "failing.txt") == formats::to_text(failure.grid));
  desk->quit();
  desk->choose("Cancel");
  desk->bench.back_to_input();
  CHECK(desk->bench.puzzle() == edited);
  CHECK(desk->bench.document().is_unsaved());
  CHECK(desk->program.investigation() != nullptr);

  desk->bench.undo();
  desk->settle();
  CHECK(desk->program.investigation() == nullptr);
}

TEST_CASE_METHOD(Solving, "In Part 2 each run starts from the entry that gives its answer") {
  const check::Attempt failure = check({"every-fourth"}).counterexample.value();
  const auto [right, faulty] = failing_grid_at_end().right_and_faulty.value();
  const auto& floor = std::get<beams::Floor>(failure.grid);
  const auto score_of = [&](const scene::View::Grid& grid) {
    const beams::Entry entry =
        std::get<scene::BeamsView>(grid).with_light([](const auto& light) { return light.entry(); });
    return answer_to(floor, {entry}, Part::one);
  };
  CHECK(score_of(right) == failure.right);
  CHECK(std::cmp_equal(score_of(faulty), failure.actual.value()));
}

TEST_CASE("A failing board plays the part that fails") {
  Solving solving("board.txt");
  const check::Attempt failure = solving.check({"lights", "corners-late"}).counterexample.value();
  const auto [right, faulty] = solving.failing_grid_at_end().right_and_faulty.value();
  CHECK(std::get<scene::LightsView>(right).now->population() == failure.right);
  CHECK(std::cmp_equal(std::get<scene::LightsView>(faulty).now->population(), failure.actual.value()));
}

TEST_CASE_METHOD(Solving, "A program's check says what it does, and ends when another grid is opened") {
  start({"hangs"});
  desk->until([&] { return !desk->program.status().empty(); });
  desk->paste(example_floor);
  desk->settle();
  CHECK_FALSE(desk->program.is_running());
  CHECK(std::holds_alternative<std::monostate>(desk->program.result()));
}

TEST_CASE("A typed command is split as a shell would, and nothing in it is run") {
  using Words = std::vector<std::string>;
  CHECK(platform::words_of_command(" python3  'day 16.py' {}") == Words{"python3", "day 16.py", "{}"});
  CHECK(platform::words_of_command("sh -c 'make && ./a'") == Words{"sh", "-c", "make && ./a"});
  CHECK(platform::words_of_command("").empty());
  CHECK_THROWS_WITH(platform::words_of_command("./a $(true)"), contains("needs a shell"));
  CHECK_THROWS_WITH(platform::words_of_command("./a < input.txt"), contains("standard input"));
  CHECK_THROWS_WITH(platform::words_of_command("./a 'b"), contains("not closed"));
}

}  // namespace
}  // namespace gridlight::workbench
