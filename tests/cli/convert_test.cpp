#include <fmt/core.h>

#include <catch.hpp>

#include "support/grids.hpp"
#include "support/shell.hpp"

namespace gridlight {
namespace {

using namespace test;

TEST_CASE("convert refuses to write over its input, under any name, if something would be lost") {
  const auto [name, text, options, lost] =
      GENERATE(table<std::string, std::string, std::string, std::string>({
          {"day.py", "grid = ['#.', '.#']\nprint(grid)\n", "", "the text round the grid"},
          {"floor.txt", std::string(example_floor), "--at end", "the floor"},
          {"board.txt", std::string(example_board), "--part 2", "4 stuck lights"},
          {"pattern.txt", "x = 1, y = 1\no!\n", "", "its format"},
      }));
  const Scratch scratch;
  scratch.write(name, text);
  REQUIRE(scratch.run("ln " + name + " hard && ln -s " + name + " soft").status == 0);
  for (const char* files : {"$f -o $f", "$f -o ./soft", "hard -o $f", "- -o $f <$f"}) {
    const Outcome outcome = scratch.run(fmt::format("f={}; gridlight convert {} {}", name, options, files));
    INFO(files);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, contains("would lose " + lost));
    CHECK(contents_of(scratch / name) == text);
  }
  CHECK(scratch.run("gridlight convert " + options + ' ' + name + " -o other.txt").status == 0);
}

TEST_CASE("convert steps a board or a pattern in place, and keeps its position and generation true") {
  const Scratch scratch;
  scratch.write("board.txt", ".#.\n.#.\n.#.\n");
  CHECK(scratch.run("gridlight convert board.txt --at 1 -o board.txt").status == 0);
  CHECK(contents_of(scratch / "board.txt") == "...\n###\n...\n");
  CHECK(scratch.run("gridlight convert board.txt --part 2 --at 0 -o board.txt").status == 0);
  CHECK(contents_of(scratch / "board.txt") == "#.#\n###\n#.#\n");

  const std::string glider = "#O Somebody\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\nA note.\n";
  scratch.write("glider.rle", "#CXRLE Pos=5,-5 Gen=96\n" + glider);
  CHECK(scratch.run("gridlight convert glider.rle --at 8 -o glider.rle").status == 0);
  CHECK(contents_of(scratch / "glider.rle") == "#CXRLE Pos=7,-3 Gen=104\n" + glider);
  CHECK(scratch.run("gridlight convert glider.rle --steps 4 --at end -o glider.rle").status == 0);
  CHECK(contents_of(scratch / "glider.rle") == "#CXRLE Pos=8,-2 Gen=108\n" + glider);
}

TEST_CASE("convert names all that another format leaves out") {
  const Scratch scratch;
  scratch.write("in.rle", "#CXRLE Pos=5,5 Gen=3\nx = 1, y = 1\no! A note.\n");
  const Outcome outcome = scratch.run("gridlight convert in.rle -o out.cells");
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.err, contains("the position, 'Gen=3' and the text after the pattern"));
}

}  // namespace
}  // namespace gridlight
