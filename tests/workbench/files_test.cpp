#include <catch.hpp>

#include "formats/write.hpp"
#include "workbench/desk.hpp"

namespace gridlight::workbench {
namespace {

using namespace test;

struct Folder : Scratch {
  std::optional<Desk> desk{folder() / "state"};

  /// Ends without quitting, as a crash does, and starts again.
  void crash() {
    desk.emplace(folder() / "state");
    desk->files.offer_recovered_work();
  }
};

TEST_CASE_METHOD(Folder, "A bad file leaves the open grid and its edits as they were") {
  desk->stroke(beams::Tile::slash, {0, 0}, {0, 0});
  const Puzzle before = desk->bench.puzzle();
  desk->open(write("bad.txt", "..#\n.x.\n"));
  CHECK_FALSE(desk->files.prompt());
  CHECK(desk->bench.puzzle() == before);
  CHECK_THAT(desk->bench.notice.value().text, contains("bad.txt, line 2, column 2"));
}

TEST_CASE_METHOD(Folder, "Opening over unsaved work can save it first") {
  desk->open(write("a.txt", "..\n./\n"));
  desk->stroke(beams::Tile::bar, {0, 0}, {1, 0});
  desk->open(write("b.txt", example_board));
  desk->choose("Save");
  CHECK(contents_of(folder() / "a.txt") == "||\n./\n");
  CHECK(desk->bench.kind() == Kind::lights);
}

TEST_CASE_METHOD(Folder, "A save that fails keeps the work, and does not quit") {
  desk->stroke(beams::Tile::bar, {0, 0}, {0, 0});
  desk->save_path = "/dev/full";
  desk->files.quit();
  desk->choose("Save");
  CHECK_FALSE(desk->files.has_quit());
  CHECK(desk->bench.document().is_unsaved());
  CHECK_THAT(desk->bench.notice.value().text, contains("No space left"));
}

TEST_CASE_METHOD(Folder, "A save does not stop one to another file") {
  desk->files.save_to(folder() / "first.txt");
  CHECK_THROWS_WITH(desk->files.save_to(folder() / "second.txt"), contains("still being saved"));
  desk->settle();
  CHECK(contents_of(folder() / "first.txt") == example_floor);
}

TEST_CASE_METHOD(Folder, "An entry from the command line that the floor lacks is named") {
  desk->bench.ask_of_next({{beams::Side::top, 7}}, Part::one);
  desk->open(write("floor.txt", "./\n"));
  CHECK_THAT(desk->bench.notice.value().text, contains("no entry top:7"));
}

TEST_CASE_METHOD(Folder, "Saving asks before it drops stuck lights") {
  desk->open(write("board.txt", example_board));
  desk->stroke(SetStuck{true}, {2, 2}, {2, 2});
  desk->save_path = folder() / "board.rle";
  desk->files.save();
  CHECK_THAT(desk->files.prompt().value().text, contains("1 stuck light"));
  desk->choose("Save as RLE…");
  CHECK(formats::load_puzzle(desk->save_path).puzzle ==
        Puzzle(with_stuck_lit(std::get<lights::Setup>(desk->bench.puzzle()))));
  CHECK_FALSE(desk->bench.document().is_unsaved());
}

TEST_CASE_METHOD(Folder, "Saving never replaces a file that holds more than the grid") {
  const std::string source = "grid = '''\n.#\n#.\n'''\nprint(solve(grid))\n";
  desk->open(write("day18.py", source));
  desk->stroke(SetLight{true}, {0, 0}, {0, 0});
  desk->save_path = folder() / "grid.txt";
  desk->files.save();
  desk->settle();
  CHECK(contents_of(folder() / "day18.py") == source);
  CHECK(contents_of(desk->save_path) == "##\n#.\n");
}

TEST_CASE_METHOD(Folder, "A file that changes on disk is read again, unless it has edits here") {
  desk->open(write("floor.txt", "./\n"));
  write("floor.txt", "./.\n");
  desk->until([&] { return size_of(desk->bench.puzzle()).width == 3; });

  desk->stroke(beams::Tile::bar, {0, 0}, {0, 0});
  write("floor.txt", "./..\n");
  desk->files.save();
  CHECK(desk->files.prompt().value().title == "The file has changed");
  desk->choose("Cancel");
  CHECK(formats::to_text(desk->bench.puzzle()) == "|/.\n");
  CHECK(contents_of(folder() / "floor.txt") == "./..\n");
}

TEST_CASE_METHOD(Folder, "Unsaved work survives crashes until it is saved or given up") {
  desk->open(write("torus.rle", "#N Mine\nx = 9, y = 4, rule = B36/S23:T9,4\n3o!\n"));
  desk->stroke(SetStuck{true}, {4, 1}, {6, 3});
  const Puzzle work = desk->bench.puzzle();
  Desk other_window(folder() / "state");
  other_window.files.offer_recovered_work();
  CHECK_FALSE(other_window.files.prompt());

  crash();
  desk->choose("Ask next time");
  for (int crashes = 0; crashes < 2; ++crashes) {
    crash();
    desk->choose("Restore");
    CHECK(desk->bench.puzzle() == work);
    CHECK(desk->bench.document().is_unsaved());
    CHECK(desk->bench.document().origin().remarks.name == "Mine");
  }
  desk->files.quit();
  desk->choose("Discard");
  CHECK(desk->files.has_quit());
  crash();
  CHECK_FALSE(desk->files.prompt());
}

TEST_CASE_METHOD(Folder, "Work that cannot be kept safe from a crash is said to be so") {
  write("state", "a file in place of the folder");
  desk->bench.paint(beams::Tile::bar, {0, 0}, {0, 0});
  CHECK_THROWS_WITH(desk->files.update(), contains("would not survive a crash"));
}

TEST_CASE_METHOD(Folder, "Recovered work of version 1 opens") {
  std::filesystem::create_directory(folder() / "state");
  write("state/1.work", R"({"kind":"beams","name":"empty.txt","path":"","version":1})"
                        "\n...\n...\n");
  crash();
  desk->choose("Restore");
  CHECK(desk->bench.puzzle() == Puzzle(beams::Floor({3, 2})));
}

TEST_CASE_METHOD(Folder, "Settings come back, and damage to them costs only the damaged value") {
  const Settings chosen = {{900, 700}, "light", 150, true, {"/a b/c.txt"}};
  save_settings(chosen, folder());
  CHECK(load_settings(folder()) == chosen);
  for (const auto* damage :
       {"", "{", "[1]", "\xff", R"({"theme": "plaid", "recent_files": [1], "scale_percent": 1e9})"}) {
    write("settings.json", damage);
    CHECK(load_settings(folder()) == Settings{});
  }
  write("settings.json", R"({"version": 1, "theme": "light", "window_width": "wide"})");
  CHECK(load_settings(folder()).theme == "light");
}

}  // namespace
}  // namespace gridlight::workbench
