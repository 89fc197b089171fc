#include <catch.hpp>

#include "workbench/desk.hpp"

namespace gridlight::workbench {
namespace {

using namespace test;
using beams::Tile;

TEST_CASE_METHOD(Home, "A bad file leaves the open grid and its edits as they were") {
  desk->stroke(Tile::slash, {0, 0}, {0, 0});
  const Puzzle before = desk->bench.puzzle();
  desk->open(write("bad.txt", "..#\n.x.\n"));
  CHECK(desk->prompts.empty());
  CHECK(desk->bench.puzzle() == before);
  CHECK_THAT(desk->notice(), contains("bad.txt, line 2, column 2"));
}

TEST_CASE_METHOD(Home, "A path through a link to a folder opens the file that the system would") {
  std::filesystem::create_directories(folder() / "year/day");
  std::filesystem::create_directory_symlink("year/day", folder() / "today");
  write("year/input.txt", "./\n");
  write("input.txt", "||\n");
  desk->open(folder() / "today/../input.txt");
  CHECK(desk->grid() == "./\n");
}

TEST_CASE_METHOD(Home, "Opening over unsaved work can save it first") {
  desk->open(write("a.txt", "..\n./\n"));
  desk->stroke(Tile::bar, {0, 0}, {1, 0});
  desk->open(write("b.txt", example_board));
  desk->choose("Save");
  CHECK(contents_of(folder() / "a.txt") == "||\n./\n");
  CHECK(desk->grid() == example_board);
}

TEST_CASE_METHOD(Home, "Discard gives up only the work that was asked about") {
  desk->stroke(Tile::bar, {0, 0}, {0, 0});
  desk->quit();
  desk->stroke(Tile::bar, {1, 0}, {1, 0});
  desk->choose("Discard");
  CHECK_FALSE(desk->has_quit());
  desk->choose("Discard");
  CHECK(desk->has_quit());
}

TEST_CASE_METHOD(Home, "A save that fails keeps the work, and does not quit") {
  desk->stroke(Tile::bar, {0, 0}, {0, 0});
  desk->quit();
  desk->choose("Save");
  desk->choose_path(folder() / "missing/floor.txt");
  CHECK_FALSE(desk->has_quit());
  CHECK(desk->bench.document().is_unsaved());
  CHECK_THAT(desk->notice(), contains("No such file"));
}

TEST_CASE_METHOD(Home, "Saves wait for each other, and quitting for them") {
  desk->open(write("own.txt", "./\n"));
  for (const Tile tile : {Tile::bar, Tile::dash}) {
    desk->bench.paint(tile, {0, 0}, {0, 0});
    desk->saver.save(desk->bench.document().work());
  }
  desk->saver.save_to(desk->bench.document().work(), folder() / "other.txt");
  desk->quit();
  CHECK_FALSE(desk->has_quit());
  desk->settle();
  CHECK(contents_of(folder() / "own.txt") == "-/\n");
  CHECK(contents_of(folder() / "other.txt") == "-/\n");
  CHECK(desk->has_quit());
}

TEST_CASE_METHOD(Home, "Save As writes the document for which it was started") {
  desk->open(write("a.txt", "./\n"));
  const bool has_edits = GENERATE(false, true);
  if (has_edits) desk->stroke(Tile::bar, {0, 0}, {0, 0});
  desk->saver.save_as(desk->bench.document().work());
  desk->open(write("b.txt", example_board));
  desk->choose_path(folder() / "copy of a");
  CHECK(contents_of(folder() / "copy of a.txt") == (has_edits ? "|/\n" : "./\n"));
  CHECK(desk->prompts.empty());
  CHECK(desk->grid() == example_board);
  CHECK(desk->bench.document().origin().name == "b.txt");
}

TEST_CASE_METHOD(Home, "Saving asks before it drops stuck lights") {
  desk->open(write("board.txt", example_board));
  desk->stroke(SetStuck{true}, {2, 2}, {2, 2});
  desk->save();
  CHECK_THAT(desk->prompt().text, contains("1 stuck light"));
  desk->choose("Save as RLE…");
  desk->choose_path(folder() / "board");
  CHECK(formats::load_puzzle(folder() / "board.rle").puzzle ==
        Puzzle(with_stuck_lit(desk->lights().setup())));
  CHECK_FALSE(desk->bench.document().is_unsaved());
}

TEST_CASE_METHOD(Home, "Saving a pattern keeps all else that its file said") {
  const std::string link = "https://example.org/" + std::string(100, 'a');
  const std::string head = "#CXRLE Pos=10,20 Gen=77\n#N Glider\n#O Richard K. Guy\n#C " + link + "\n";
  const std::string tail = "Notes after the end.\nx = 2, y = 2\n2o$2o!\n";
  desk->open(write("glider.rle", head + "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n" + tail));
  desk->stroke(SetLight{true}, {0, 0}, {0, 0});
  desk->save();
  CHECK(contents_of(folder() / "glider.rle") == head + "x = 3, y = 3, rule = B3/S23\n2o$2bo$3o!\n" + tail);

  desk->stroke(SetLight{true}, {-2, -1}, {-2, -1});
  desk->save();
  CHECK_THAT(contents_of(folder() / "glider.rle"), contains("Pos=8,19 Gen=77"));
  desk->bench.undo();
  desk->save();
  CHECK_THAT(contents_of(folder() / "glider.rle"), contains("Pos=10,20 Gen=77"));

  write("glider.rle", "#CXRLE Pos=1,2\nx = 3, y = 3\n2o$2bo$3o!\n");
  desk->watcher.look();
  desk->settle();
  desk->save();
  CHECK_THAT(contents_of(folder() / "glider.rle"), contains("Pos=1,2\n"));
}

TEST_CASE_METHOD(Home, "Saving never replaces a file that holds more than the grid without asking") {
  const std::string source = "grid = '''\n.#\n#.\n'''\nprint(solve(grid))\n";
  desk->open(write("day18.txt", source));
  desk->stroke(SetLight{true}, {0, 0}, {0, 0});
  desk->save();
  desk->choose_path(folder() / "day18.txt");
  CHECK_THAT(desk->prompt().text, contains("would lose"));
  desk->choose("Save as…");
  desk->choose_path(folder() / "grid.txt");
  CHECK(contents_of(folder() / "day18.txt") == source);
  CHECK(contents_of(folder() / "grid.txt") == "##\n#.\n");
}

TEST_CASE_METHOD(Home, "A file that changes on disk is read again, which can be undone") {
  desk->open(write("floor.txt", "./\n"));
  desk->stroke(Tile::bar, {0, 0}, {0, 0});
  desk->bench.undo();
  write("floor.txt", "./.\n");
  desk->until([&] { return desk->grid() == "./.\n"; });
  CHECK_FALSE(desk->bench.document().is_unsaved());
  desk->bench.undo();
  CHECK(desk->grid() == "./\n");
  desk->bench.redo();
  desk->bench.redo();
  CHECK(desk->grid() == "|/\n");
}

TEST_CASE_METHOD(Home, "Undoing a reload brings back the whole pattern, and saving that asks") {
  const std::string mine = "#CXRLE Pos=1,2 Gen=5\n#N One\nx = 2, y = 1, rule = B3/S23\n2o!\n";
  desk->open(write("a.rle", mine));
  const std::string theirs = GENERATE("#N Two\nx = 3, y = 1\n3o!\n", "x = 2, y = 1\n2o!\n");
  write("a.rle", theirs);
  desk->until([&] { return desk->bench.document().can_undo(); });
  desk->bench.undo();
  CHECK(desk->bench.document().is_unsaved());
  desk->until([&] { return desk->notice().find("another version") != std::string::npos; });
  desk->save();
  CHECK(contents_of(folder() / "a.rle") == theirs);
  desk->choose("Replace it");
  CHECK(contents_of(folder() / "a.rle") == mine);
}

TEST_CASE_METHOD(Home, "A file that is read again under Save As keeps its own name") {
  desk->open(write("a.txt", "./\n"));
  desk->saver.save_as(desk->bench.document().work());
  write("a.txt", "./.\n");
  desk->until([&] { return desk->grid() == "./.\n"; });
  desk->choose_path(folder() / "copy.txt");
  CHECK(contents_of(folder() / "copy.txt") == "./\n");
  CHECK(desk->bench.document().origin().name == "a.txt");
  CHECK_FALSE(desk->bench.document().is_unsaved());
}

TEST_CASE_METHOD(Home, "A grid whose file is gone or damaged is unsaved until the file is back") {
  desk->open(write("a.txt", "./\n"));
  run(GENERATE("rm a.txt", ": > a.txt"));
  desk->until([&] { return desk->bench.document().is_unsaved(); });
  desk->quit();
  CHECK_THAT(desk->prompt().text, contains("no longer on disk"));
  desk->choose("Cancel");
  write("a.txt", example_board);
  desk->until([&] { return desk->grid() == example_board; });
  CHECK_FALSE(desk->bench.document().is_unsaved());
}

TEST_CASE_METHOD(Home, "A change that keeps the size and the time of writing is seen") {
  desk->open(write("a.txt", "./\n"));
  run("sleep 0.05; echo '|/' > b.txt; touch -r a.txt b.txt; cp -p b.txt a.txt");
  desk->watcher.look();
  desk->settle();
  CHECK(desk->grid() == "|/\n");
}

TEST_CASE_METHOD(Home, "Saving asks before it replaces another program's version") {
  desk->open(write("board.txt", "#..\n.#.\n"));
  std::string theirs = "#...\n.#..\n";
  SECTION("that came after an edit") {
    desk->stroke(SetLight{true}, {1, 0}, {1, 0});
    write("board.txt", theirs);
    desk->save();
  }
  SECTION("that could not be read") {
    write("board.txt", theirs = "#..\n.#\n###\n");
    desk->watcher.look();
    desk->settle();
    CHECK_THAT(desk->notice(), contains("line 2"));
    desk->stroke(SetLight{true}, {1, 0}, {1, 0});
    desk->save();
  }
  SECTION("that came while a prompt was open") {
    desk->stroke(SetStuck{true}, {1, 0}, {1, 0});
    desk->save();
    write("board.txt", theirs);
    desk->choose("Save without");
  }
  CHECK(desk->prompt().title == "The file has changed");
  CHECK(contents_of(folder() / "board.txt") == theirs);

  write("board.txt", theirs += "....\n");
  desk->choose("Replace it");
  CHECK(contents_of(folder() / "board.txt") == theirs);
  desk->choose("Replace it");
  CHECK(contents_of(folder() / "board.txt") == "##.\n.#.\n");
}

}  // namespace
}  // namespace gridlight::workbench
