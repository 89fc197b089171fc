// Saving gives back all that was read, or says what it cannot.
#include <catch.hpp>

#include "formats/reading.hpp"
#include "puzzle/at_step.hpp"
#include "support/grids.hpp"
#include "support/shell.hpp"

namespace gridlight::formats {
namespace {

using namespace test;
using Comments = std::vector<std::string>;

std::string saved(std::string_view text, Format format) {
  const Loaded loaded = read_puzzle(text);
  return to_text(loaded.puzzle, format, loaded.remarks);
}

const std::string full_rle =
    "#CXRLE Pos=-7,12 Gen=99\n#C  before the name \n#N Glider " + std::string(300, 'n') +
    "\n#O Somebody\n#C\n#C https://example.org/" + std::string(20'000, 'a') +
    "\n#c caf\xE9 \x1B\n#R -1 -1\n#....\n#CXRLE Pos=1,1\n"
    "x = 3, y = 3, rule = B3/S23, h = 5\n#C first\nbo$\n#C second\n2bo$3o! A note.\n\n"
    "x = 2, y = 1\n2o!";
const std::string full_cells =
    "! before the name \n!Name: Glider\n!\n!caf\xE9\n.O.\n!between\n..O\nOOO\n!below\n";

TEST_CASE("A file is saved in its own format as it was") {
  CHECK(saved(full_rle, Format::rle) == full_rle);
  CHECK(saved(full_cells, Format::cells) == full_cells);
  CHECK(lost_by_replacing(read_puzzle(full_rle), "a.rle").empty());
  CHECK(read_puzzle(saved(full_rle, Format::rle)).remarks == read_puzzle(full_rle).remarks);
}

TEST_CASE("Remarks pass from one format to another") {
  CHECK(saved(saved(full_cells, Format::rle), Format::cells) == full_cells);
  CHECK(saved("#N A\n#O B\n#C C\n#P 1 2\nx = 1, y = 1\no!", Format::cells) ==
        "!Name: A\n!Author: B\n!C\n!#P 1 2\nO\n");
  CHECK(saved("#Life 1.05\n#D a\n#O b\n#rest\n#P 4 -5\n.*\n", Format::rle) ==
        "#CXRLE Pos=5,-5\n#C a\n#O b\n#C rest\nx = 1, y = 1, rule = B3/S23\no!\n");
  CHECK_THAT(saved("[M2]\n#G 12\n*$\n", Format::rle), contains("Gen=12\n"));
}

TEST_CASE("A comment stays one when it comes to stand at the top") {
  for (const std::string comment : {"#CXRLE Pos=9,9", "#Life 1.06", "#MCell"}) {
    const std::string text = "#r 23/3\n" + comment + "\nx = 1, y = 1\no!";
    const lights::Setup setup = setup_of(saved(text, Format::rle));
    CHECK(setup == setup_of(text));
    CHECK(!setup.position);
  }
}

TEST_CASE("What a format leaves out is named") {
  const Loaded loaded = read_puzzle(full_rle);
  const std::string rest = "'Gen=99', 'h = 5' and the text after the pattern";
  CHECK(left_out(loaded.puzzle, loaded.remarks, Format::rle).empty());
  CHECK(left_out(loaded.puzzle, loaded.remarks, Format::cells) == "the position, " + rest);
  CHECK(left_out(loaded.puzzle, loaded.remarks, Format::plain) ==
        "the open edges, the position, the name, the comments, " + rest);

  const Loaded board = read_puzzle(saved(example_board, Format::rle));
  CHECK(left_out(board.puzzle, board.remarks, Format::plain).empty());
}

TEST_CASE("What replacing a file would lose is named") {
  const auto [text, name, lost] = GENERATE(table<std::string, std::string, std::string>({
      {"  #.\r\n  .#\r\n", "a.txt", ""},
      {"Title\n#.\n.#\nEnd", "a.txt", "the text round the grid"},
      {"g = ['#.', '.#']", "a.py", "the code round the rows"},
      {"// #.\n// .#\n", "a.txt", "the margin of the rows"},
      {"1 0\n0 1\n", "a.txt", "what stands between the cells and the digits"},
      {"Title\nx = 1, y = 1\no!", "a.rle", "the text above the pattern"},
      {"x = 1, y = 1\no!", "a.txt", "its format"},
      {"#Life 1.06\n0 0\n", "a.lif", "its format"},
  }));
  CHECK(lost_by_replacing(read_puzzle(text), name) == lost);
}

TEST_CASE("The position follows an open pattern as it runs and grows") {
  const lights::Setup glider = setup_of("#CXRLE Pos=10,-20\nx = 3, y = 3\nbo$2bo$3o!");
  CHECK_THAT(to_text(stepped(glider, 400), Format::rle), contains("Pos=110,80\n"));

  BitGrid wider({5, 3});
  wider.stamp(glider.board, {2, 0});
  CHECK_THAT(to_text(continued(glider, {wider, -2, 0}), Format::rle), contains("Pos=8,-20\n"));
  CHECK_THAT(to_text(glider, Format::rle), contains("Pos=10,-20\n"));

  // Without a size in the header, the board starts at the first live cell.
  CHECK_THAT(saved("#CXRLE Pos=10,-20\nx = 0, y = 0\n2$3bo!", Format::rle), contains("Pos=13,-18\n"));
}

TEST_CASE("A generation of any length goes up with the steps") {
  const auto later = [](const std::string& generation, std::uint64_t steps) {
    return advanced(read_puzzle("#CXRLE Gen=" + generation + " Tag=1\nx = 1, y = 1\no!").remarks, steps)
        .extended_keys;
  };
  CHECK(later("7", 1995) == " Gen=2002 Tag=1");
  CHECK(later(std::string(30, '9'), 1) == " Gen=1" + std::string(30, '0') + " Tag=1");
}

TEST_CASE("A generation may have commas, and a comment for Golly may not be too long") {
  CHECK(advanced(read_puzzle("#CXRLE Gen=1,999\nx = 1, y = 1\no!").remarks, 4).extended_keys == " Gen=2003");
  const Loaded loaded = read_puzzle('!' + std::string(40'000, 'o') + "\n.O\n");
  const std::string rle = to_text(loaded.puzzle, Format::rle, loaded.remarks);
  CHECK(std::ranges::count(rle, 'o') == 40'001);
  for (const std::string& line : test::to_grid(rle)) CHECK(line.size() < 20'000);
}

TEST_CASE("Files that version 0.1.0 saved open whole") {
  const auto folder = source_folder() / "tests/data/released/0.1.0";
  const Loaded torus = load_puzzle(folder / "torus.rle");
  const Grid rows = {"#........", ".###.....", "....#....", ".........",
                     ".........", ".........", "........."};
  CHECK(torus.puzzle ==
        Puzzle(lights::Setup{
            to_board(rows), lights::parse_rule("HighLife"), lights::Edges::wrap, {{0, 0}, {4, 2}}}));
  CHECK(torus.remarks.name == "Sample");
  CHECK(torus.remarks.comments == Comments{"A comment."});

  const Loaded cells = load_puzzle(folder / "open.cells");
  const Grid later = {".......####.###", "......#.#.##..#", "###..#.......##",
                      "#.....##.#.##..", "#.#.....##.#...", ".##.......#...."};
  CHECK(cells.puzzle == Puzzle(lights::Setup{to_board(later), {}, lights::Edges::open}));
  CHECK(cells.remarks.name == "Acorn");
  CHECK(cells.remarks.comments ==
        Comments{"Found by Charles Corderman. Seven lights that take 5,206 steps to calm down."});

  const Loaded open = load_puzzle(folder / "open.rle");
  CHECK(open.puzzle == Puzzle(stepped(setup_of("x = 7, y = 3\nbo$3bo$2o2b3o!"), 200)));
  CHECK(open.remarks.name == "Acorn");
  CHECK(open.remarks.comments ==
        Comments{"Found by Charles Corderman. Seven lights that take 5,206 steps to", "calm down."});

  for (const char* name : {"torus.rle", "open.rle", "open.cells"})
    CHECK(saved(contents_of(folder / name), format_for(name)) == contents_of(folder / name));
  CHECK(read_puzzle("#N A name that\n#N was wrapped\nx = 1, y = 1\no!").remarks.name ==
        "A name that was wrapped");
}

}  // namespace
}  // namespace gridlight::formats
