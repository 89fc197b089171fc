#include <catch.hpp>
#include <set>

#include "workbench/desk.hpp"

namespace gridlight::workbench {
namespace {

namespace fs = std::filesystem;
using namespace test;
using beams::Tile;

TEST_CASE_METHOD(Home, "Unsaved work survives crashes until it is saved or given up") {
  desk->open(write("torus.rle", "#N Mine\nx = 9, y = 4, rule = B36/S23:T9,4\n3o!\n"));
  desk->stroke(SetStuck{true}, {4, 1}, {6, 3});
  const Puzzle work = desk->bench.puzzle();
  Desk other_window(folder());
  other_window.restorer.find_abandoned_work();
  CHECK_FALSE(other_window.restorer.has_offers());

  crash();
  desk->choose("Ask next time");
  for (int crashes = 0; crashes < 2; ++crashes) {
    crash();
    desk->choose("Restore");
    CHECK(desk->bench.puzzle() == work);
    CHECK(desk->bench.document().is_unsaved());
    CHECK(desk->bench.document().origin().remarks.name == "Mine");
  }
  desk->quit();
  desk->choose("Discard");
  CHECK(desk->has_quit());
  crash();
  CHECK(desk->prompts.empty());
}

TEST_CASE_METHOD(Home, "The work of each window that died is offered") {
  std::optional<Desk> other(folder());
  other->paste("./\n");
  other->stroke(Tile::dash, {0, 0}, {0, 0});
  desk->paste("./\n");
  desk->stroke(Tile::bar, {0, 0}, {0, 0});
  other.reset();

  crash();
  desk->choose("Restore");
  const std::string first = desk->grid();
  desk->choose("Restore");
  desk->choose("Save");
  desk->choose_path(folder() / "first.txt");
  CHECK(contents_of(folder() / "first.txt") == first);
  const std::string second = desk->grid();
  CHECK(std::set{first, second} == std::set<std::string>{"-/\n", "|/\n"});

  crash();
  desk->choose("Restore");
  CHECK(desk->grid() == second);
  CHECK(desk->prompts.empty());
}

TEST_CASE_METHOD(Home, "Restored work does not replace its file without asking") {
  desk->open(write("floor.txt", "./\n"));
  desk->stroke(Tile::bar, {0, 0}, {0, 0});
  crash();
  write("floor.txt", "newer\n");
  desk->choose("Restore");
  desk->save();
  desk->choose_path(folder() / "floor.txt");
  CHECK(contents_of(folder() / "floor.txt") == "newer\n");
  desk->choose("Replace it");
  CHECK(contents_of(folder() / "floor.txt") == "|/\n");
}

TEST_CASE_METHOD(Home, "Work that cannot be kept safe from a crash is said to be so") {
  write("state", "a file in place of the folder");
  desk->stroke(Tile::bar, {0, 0}, {0, 0});
  CHECK_THAT(desk->notice(), contains("would not survive a crash"));
}

TEST_CASE_METHOD(Home, "Only the user can look into the folders of work and settings") {
  if (GENERATE(false, true)) run("mkdir -m 755 state config");
  desk->open(write("floor.txt", "./\n"));
  desk->stroke(Tile::bar, {0, 0}, {0, 0});
  desk->settings.store();
  for (const char* name : {"state", "config"})
    CHECK(fs::status(folder() / name).permissions() == fs::perms::owner_all);
}

TEST_CASE_METHOD(Home, "Work that 0.1.0 recovered opens whole") {
  const fs::path released = source_folder() / "tests/data/released/0.1.0";
  fs::create_directory(folder() / "state");
  const auto restore = [&](const char* name) {
    fs::copy_file(released / name, folder() / "state" / name);
    crash();
    desk->choose("Restore");
    CHECK(desk->bench.document().origin().name == "Pasted grid");
  };
  SECTION("of beams") {
    restore("beams.work");
    const std::string file = contents_of(released / "beams.work");
    CHECK(desk->grid() == file.substr(file.find('\n') + 1));
  }
  SECTION("of lights") {
    restore("lights.work");
    const lights::Setup& setup = desk->lights().setup();
    CHECK(desk->grid() == "#........\n.###.....\n....#....\n....#....\n.........\n.........\n.........\n");
    CHECK(name_of(setup.rule) == "B36/S23");
    CHECK(setup.edges == lights::Edges::wrap);
    CHECK(setup.stuck == std::vector<Point>{{0, 0}, {4, 2}});
    CHECK(desk->bench.document().origin().remarks.name == "Sample");
    CHECK(desk->bench.document().origin().remarks.comments == std::vector<std::string>{"A comment."});
  }
}

TEST_CASE_METHOD(Home, "Recovered work of dots alone knows its puzzle") {
  desk->opener.open_new(Kind::beams, {3, 2}, 1, 0);
  desk->settle();
  desk->bench.edit(resized(desk->bench.puzzle(), {4, 2}));
  desk->settle();
  crash();
  desk->choose("Restore");
  CHECK(desk->bench.puzzle() == Puzzle(beams::Floor({4, 2})));
}

}  // namespace
}  // namespace gridlight::workbench
