// What stands round a grid may be made of the grid's own symbols.
#include <fmt/core.h>

#include <catch.hpp>

#include "formats/reading.hpp"
#include "support/grids.hpp"

namespace gridlight::formats {
namespace {

using namespace test;

std::string with_each_line(std::string_view text, const std::string& start, const std::string& end = "") {
  std::string changed;
  for (const std::string& line : to_grid(text)) changed += fmt::format("{}{}{}\n", start, line, end);
  return changed;
}

TEST_CASE("A margin that all rows share and that ends in a blank is taken off") {
  const std::string margin =
      GENERATE("// ", "/// ", "//! ", "-- ", "> ", "> > ", "# ", " * ", "; ", "- ", "//\t", "REM ");
  const std::string grid(GENERATE(example_floor, example_board));
  const std::string rows = with_each_line(grid, margin);
  INFO(rows);
  CHECK(outcome_of(rows) == grid);
  CHECK_THAT(read_puzzle(rows).notes.back(), contains("margin"));
  CHECK(outcome_of(margin + "Example:\n" + margin + '\n' + rows + "int main() {}\n") == grid);
  CHECK(outcome_of("/**\n" + rows + " */\n") == grid);
  CHECK(outcome_of(margin + "```\n" + rows + margin + "```\n") == grid);
  CHECK(outcome_of(margin + "rows = [\n" + with_each_line(grid, margin + "r'", "',") + margin + "]\n") ==
        grid);
}

TEST_CASE("Cells are not taken for a margin") {
  CHECK(outcome_of("# . #\n# # .\n# . .\n") == "#.#\n##.\n#..\n");
  CHECK(outcome_of("// | . /\n// | - .\n") == "|./\n|-.\n");
  CHECK(outcome_of("[\n1 0 1\n1 1 0]\n") == "#.#\n##.\n");
  CHECK_THAT(outcome_of(".# #.\n.# ..\n"), contains("1:3: ' ' is not a cell"));
}

TEST_CASE("The margin that Kotlin and Scala name is taken off") {
  const std::string board(example_board);
  CHECK(outcome_of("\"\"\"\n" + with_each_line(board, "  #") + "\"\"\".trimMargin(\"#\")") == board);
  CHECK(outcome_of("\"\"\"..|\n  ||..\n  ||.-\"\"\"\n  .stripMargin") == "..|\n|..\n|.-\n");
}

TEST_CASE("An edge that may be decoration is refused among other text, and read from bare rows") {
  const auto [above, start, end, below, cause] =
      GENERATE(table<std::string, std::string, std::string, std::string, std::string>({
          {"val input = \"\"\"\n", "|", "", "\"\"\".cleaned()", "margin"},
          {"Day 16\n", "|", "", "", "margin"},
          {"int steps = 4;\n", "//", "", "", "comment"},
          {"```\n", "--", "", "```", "comment"},
          {"@@ -1,10 +0,0 @@\n", "-", "", "", "margin"},
          {"const input =\n", "\\\\", "", ";", "margin"},
          {"INPUT = \\\n", "", "\\", "", "continue"},
          {"| Floor |\n\n", "|", "|", "", "table"},
      }));
  const std::string rows = with_each_line(example_floor, start, end);
  INFO(above + rows + below);
  CHECK_THAT(outcome_of(above + rows + below), contains(cause));
  CHECK_THAT(outcome_of(with_each_line(rows, "  ")), contains("take it off"));
  CHECK(outcome_of(rows) == rows);
}

TEST_CASE("Bare rows that would be a square without the mark that starts them get a note") {
  const auto notes_with = [](const std::string& mark, const std::string& row) {
    std::string text;
    for (int y = 0; y < 8; ++y) text += mark + row + '\n';
    return read_puzzle(text).notes;
  };
  for (const std::string mark : {"//", "|", "--"})
    CHECK_THAT(notes_with(mark, "..|...-.").at(0), contains('\'' + mark + '\''));
  CHECK_THAT(notes_with("#", "..#...#.").at(0), contains("comment mark"));
  CHECK_THAT(read_puzzle(std::string(48, '.') + '#').notes.at(0), contains("7 x 7"));
  CHECK(notes_with("|", "..|...-").empty());
  CHECK(notes_with(".", "..|...-.").empty());
}

TEST_CASE("Other decoration is refused by name") {
  const std::string floor(example_floor);
  CHECK_THAT(outcome_of("steps = 4\n" + with_each_line(example_board, "#")), contains("comment"));
  CHECK_THAT(outcome_of("FLOOR = <<TEXT\n" + with_each_line(floor, "  |") + "TEXT"), contains("margin"));
  CHECK_THAT(outcome_of("| . | / |\n| - | . |\n| . | . |\n"), contains("table"));
  CHECK_THAT(outcome_of("Input\n----------\n" + floor), contains("2:1: this may be a ruled line"));
  CHECK_THAT(outcome_of(floor + "----------\nPart 1: 46\n"), contains("11:1: this may be a ruled line"));
  CHECK_THAT(outcome_of("s = \"\\\n \\../\\n\\\n \\.|.\\n\\\n \\-..\""), contains("margin"));
  CHECK_THAT(outcome_of(with_each_line("# .\n. #\n. .\n# #\n. .\n. #\n", "# . . # . ")), contains("comment"));
  CHECK_THAT(outcome_of("#   #\n  # #\n"), contains("left out"));
}

TEST_CASE("An edge that decoration does not explain is read among other text") {
  for (const std::string grid : {"|..\n|./\n|-.\n", "###\n#.#\n###\n", "..#\n.##\n#.#\n"})
    CHECK(outcome_of("Initial state:\n" + grid) == grid);
  CHECK(outcome_of("[\"//.\", \"/.-\", \"/.|\"]") == "//.\n/.-\n/.|\n");
  CHECK(outcome_of("```\n---\n.|.\n/..\n```") == "---\n.|.\n/..\n");
}

TEST_CASE("Rows that the code sets apart are not stacked into one grid") {
  for (const std::string text :
       {"a = '#..\\n.#.'\nb = '..#\\n###'", "[['#..', '.#.'], ['..#', '###']]", "['#..\\n.#.', '..#\\n###']",
        "grid = ['#..', '.#.']\nassert grid[0] == '#..'"})
    CHECK_THAT(outcome_of(text), contains("several grids"));
  CHECK_THAT(outcome_of("[\n'#..',\n'.#.',\n// '###',\n]"),
             contains("4:1: this row seems to be commented out"));
  CHECK_THAT(outcome_of("[\n# '###',\n'#..',\n'.#.',\n]"),
             contains("2:1: this row seems to be commented out"));
}

TEST_CASE("The rows of one grid may differ in layout, comments, numbers and raw quotes") {
  for (const std::string text : {"['./.',  # the first\n r'\\..', '..|']", "'./.\\n\\\\..\\n' +\n'..|'",
                                 "row1 = './.'\nrow2 = r'\\..'\nrow3 = '..|'"})
    CHECK(outcome_of(text) == "./.\n\\..\n..|\n");
}

TEST_CASE("The small strings and lists of a program are no rows") {
  const std::string program =
      "# Follows each beam of light over the floor until it leaves or repeats.\n"
      "from helpers import read_lines_from, count_neighbours_of\nfrom collections import deque\n"
      "import './'\n\ndef solve(puzzle_input):\n    beams = deque([(0, 1)])\n\n    ON = '#'\n    OFF = "
      "'.'\n\n";
  CHECK_THAT(outcome_of(program), contains("no grid"));
  CHECK(outcome_of(program + "example = `\n" + std::string(example_board) + "`\n") == example_board);
}

TEST_CASE("A ruled line that stands alone in other text is no grid") {
  for (const std::string line : {"---", "...", "########", "//", "1", "print('#')"}) {
    CHECK_THAT(outcome_of(line + "\ntitle: Lights\n"), contains("no grid"));
    CHECK(outcome_of(line + "\ntitle: Lights\n" + std::string(example_board)) == example_board);
  }
}

}  // namespace
}  // namespace gridlight::formats
