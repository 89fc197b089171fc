#include <rapidcheck.h>

#include <catch.hpp>

#include "base/text.hpp"
#include "formats/reading.hpp"
#include "support/grids.hpp"
#include "support/shell.hpp"

namespace gridlight::formats {
namespace {

using namespace test;

// The generators below draw from RapidCheck, so they work only inside rc::check().

template <class Integer>
Integer any_below(Integer end) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<Integer>(0, end));
}

Grid any_grid(std::string_view symbols) {
  Random random(*rc::gen::arbitrary<unsigned>());
  const Size size = {*rc::gen::inRange(1, 200), *rc::gen::inRange(1, 40)};
  return scatter(size, symbols, *rc::gen::element(0.0, 0.01, 0.5, 0.99, 1.0), random);
}

lights::Setup any_setup() {
  lights::Setup setup{to_board(any_grid("#")),
                      {any_below<std::uint16_t>(512), any_below<std::uint16_t>(512)},
                      *rc::gen::elementOf(lights::all_edges)};
  if (setup.edges == lights::Edges::open) setup.rule.born &= ~1U;
  const Size size = setup.board.size();
  for (int i = *rc::gen::inRange(0, 40); i > 0; --i)
    setup.set_stuck({any_below(size.width), any_below(size.height)}, true);
  return setup;
}

/// Of words that mean something in one of the formats.
std::string any_remark(int most_words) {
  const auto word = rc::gen::element<std::string>("glider", "gridlight stuck", "1,1", "Name:", "x = 1, y = 1",
                                                  "#r", "o$!", "\xC3\xA9t\xC3\xA9", "Pos=1,1", "%s{}", "###");
  std::string remark = *word;
  for (int i = *rc::gen::inRange(0, most_words); i > 0; --i) remark += ' ' + *word;
  return remark;
}

Remarks any_remarks() {
  Remarks remarks{*rc::gen::arbitrary<bool>() ? any_remark(11) : "", {}};
  for (int i = *rc::gen::inRange(0, 5); i > 0; --i) remarks.comments.push_back(any_remark(30));
  return remarks;
}

TEST_CASE("RLE brings back the board, rule, edges, stuck lights and remarks") {
  CHECK(rc::check([] {
    const lights::Setup setup = any_setup();
    const Remarks remarks = any_remarks();
    const std::string text = to_text(setup, Format::rle, remarks);
    RC_LOG() << text;
    const Loaded loaded = read_puzzle(text);
    RC_ASSERT(loaded.format == Format::rle);
    RC_ASSERT(std::get<lights::Setup>(loaded.puzzle) == setup);
    RC_ASSERT(loaded.remarks.name == remarks.name);
    RC_ASSERT(loaded.remarks.comments == remarks.comments);
    RC_ASSERT(to_text(loaded.puzzle, Format::rle, loaded.remarks) == text);
  }));
}

TEST_CASE(".cells brings back the board and the remarks, and plain rows the grid") {
  CHECK(rc::check([] {
    const lights::Setup setup = any_setup();
    const Remarks remarks = any_remarks();
    const Loaded cells = read_puzzle(to_text(setup, Format::cells, remarks));
    RC_ASSERT(cells.puzzle == Puzzle(lights::Setup{setup.board, {}, lights::Edges::open}));
    RC_ASSERT(cells.remarks.name == remarks.name);
    RC_ASSERT(cells.remarks.comments == remarks.comments);
    for (const Puzzle& puzzle : {Puzzle(lights::Setup{setup.board}), Puzzle(to_floor(any_grid("/\\|-")))})
      RC_ASSERT(read_puzzle(to_text(puzzle), {.kind = kind_of(puzzle)}).puzzle == puzzle);
  }));
}

TEST_CASE("An RLE that ends before its last row, or with neither '!' nor a line end, is cut off") {
  const std::string text = "x = 3, y = 3\nb2o$2o$bo!";
  for (std::size_t size = text.find('\n'); size < text.size(); ++size)
    CHECK_THAT(outcome_of(text.substr(0, size)), contains("cut off"));
  CHECK_THAT(outcome_of("x = 3, y = 3\nb2o$2o$\n"), contains("cut off"));
  CHECK_THAT(outcome_of("b2o$2o$b"), contains("cut off"));
  CHECK(outcome_of("x = 3, y = 3\nb2o$2o$bo\n") == outcome_of(text));
}

TEST_CASE("Remarks cannot break out of their lines") {
  std::string word;
  for (int i = 0; i < 100; ++i) word += "\xE2\x80\xA6";
  const lights::Setup setup = setup_of("#.\n");
  for (const Format format : {Format::rle, Format::cells}) {
    const std::string text = to_text(setup, format, {"a\nx = 9, y = 9", {"b\rOOO", word}});
    CHECK(outcome_of(text) == "#.\n");
    CHECK(text.find("\\xe2") == std::string::npos);
  }
}

TEST_CASE("An open pattern covers the box of its header and all its cells") {
  CHECK(outcome_of("x = 4, y = 2\nbo!") == ".#..\n....\n");
  CHECK(outcome_of("x = 1, y = 1\nb2o$o!") == ".##\n#..\n");
  CHECK(outcome_of("x = 0, y = 0\n2$3bo!") == "#\n");
  CHECK(outcome_of("x = 0, y = 0\n!") == ".\n");
  CHECK(outcome_of("!a\n\n.O.\n\nO\n\n") == ".#.\n...\n#..\n");
  CHECK(outcome_of("#Life 1.06\n-5 -5\n-4 -4\n") == "#.\n.#\n");
}

TEST_CASE("An RLE is read among what is pasted with it") {
  const std::string text =
      "Code: Select all\n```\n#CXRLE Pos=-2,-1\nx = 1, y = 1, rule = Life:P4,2\no!\n```\n";
  CHECK(outcome_of(text) == "#...\n....\n");
  CHECK(read_puzzle(text).notes == std::vector<std::string>{"skipped the text above the pattern"});
  CHECK(outcome_of("  x = 12, y = 2\r\n  1\r\n  2o$\r\n  #C on the way\r\n  xby!") ==
        "############\n#.#.........\n");
  CHECK(outcome_of("x = 10\n#.\n.#\n") == "#.\n.#\n");
  CHECK(outcome_of("rows = [\"#.\", \".#\"]\nx = 0, y = 0\n") == "#.\n.#\n");
}

TEST_CASE("A header may lack commas and hold other keys, wherever its rule stands") {
  const lights::Setup expected = setup_of("x = 2, y = 1, rule = B3678/S34678:T4,3\n2o!");
  for (const std::string header :
       {"x=2 y=1 rule=B3678/34678:T4,3", "x = 2, y = 1, rule = Day & Night:T4,3, gen = 5",
        "x = 2, y = 1, h = -1, v = -1, Rule = S34678/3678:T4,3,"})
    CHECK(setup_of(header + "\n2o!") == expected);
  CHECK(setup_of("x = 2, y = 1, rule = Life:P0,0\n2o!").edges == lights::Edges::open);
}

TEST_CASE("Blanks are dead cells in rows that have no dots") {
  CHECK(outcome_of("   *\n    *\n  * *\n") == ".#.\n..#\n#.#\n");
  CHECK(outcome_of(".O.\n    ..O\n    O.O\n") == ".#.\n..#\n#.#\n");
  CHECK(read_puzzle("!a\n O\nO\n").notes == std::vector<std::string>{"read blanks as dead cells"});
  CHECK(read_puzzle("!a\n  OO\n  O\n").notes.empty());
}

TEST_CASE("A board drawn with * or O is an open pattern, and a note says how to close its edges") {
  const Loaded loaded = read_puzzle(".*.\n..*\n***\n");
  CHECK(std::get<lights::Setup>(loaded.puzzle).edges == lights::Edges::open);
  REQUIRE(loaded.notes.size() == 1);
  CHECK_THAT(loaded.notes.front(), contains(".cells") && contains("--edges dead"));
  CHECK(lost_by_replacing(loaded, "a.cells").empty());
  CHECK(read_puzzle("!Glider\n.O.\n..O\nOOO\n").notes.empty());
  CHECK(read_puzzle(".O.\n..O\nOOO\n", {.edges = lights::Edges::open}).notes.empty());
}

TEST_CASE("What a pattern file cannot mean is refused at its place") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"x = 2, y = 1\noq!", "2:2: 'q' is not a cell"},
      {"x = 2, y = 1\nAB!", "2:2: 'B' is not a cell; patterns with more than two states"},
      {"x = 2, y = 1\nxA!", "2:1: 'x' is not a cell; patterns with more than two states"},
      {"x = 2, y = 1\no #o!", "2:3: '#' is not a cell"},
      {"x = 1, y = 2\no$\n#r 23/36\no!", "3:1: the rule must stand above"},
      {"x = 2, why = 1\no!", "1:8: 'y' is missing"},
      {"x = 1, y = 1, rule B36/S23\no!", "1:20: '=' is missing"},
      {"x = 1, y = 1, rul = B36/S23\no!", "1:15: this key is not known"},
      {"!a\n.O\n2.O\n3O\n", "3:1: '2' is not a cell; counts as in dblife"},
      {"O..\n .O\nOOO\n", "3:1: this row is indented"},
      {"x = -2, y = 1\no!", "1:1: the size in the header is negative"},
      {"x = 1, y = 1, rule = B3/S23:P2,2\n4o!", "2:2: these cells lie outside the 2 x 2 grid"},
      {"x = 1, y = 1, rule = B3/S23:T4+1,4\no!", "1:29: the edges ':T4+1,4' are a shifted torus"},
      {"x = 1, y = 1, rule = B3/S23:P0,4\no!", "a size of 0"},
      {"x = 1, y = 1, rule = B3/S23:S4\no!", "a sphere"},
      {"x = 1, y = 1, rule = B03/S23\no!", "has B0"},
      {"#C gridlight stuck 0,0 -1,0\nx = 1, y = 1\no!", "1:24: this stuck light is not on the board"},
      {"!a\n.O.\n.q.\nOO\n", "3:2: 'q' is not a cell"},
      {"!only a comment\n", "there is no grid"},
      {"#Life 1.05\n#P 1\n*\n", "2:5: a number is missing"},
      {"#Life 1.06\n1 2 3\n", "2:5: '3' follows the two numbers"},
      {"[M2]\n*$\n4 0 0 2 0\n", "3:7: this is not the number of an earlier node"},
      {"[M2]\n*********$\n", "2:1: this leaf is larger"},
      {"[M2]\n*$\n.*$\n4 1 0 0 0\n", "cut off"},
      {"[M2]\n1 0 1 2 0\n", "2:1: patterns with more than two states"},
  }));
  CHECK_THAT(outcome_of(text), contains(message));
}

TEST_CASE("A zero byte is damage even in a comment, where other broken text is only escaped") {
  const auto [before, after] = GENERATE(table<std::string, std::string>({{"#C ", "\no!"},
                                                                         {"!", "\nO"},
                                                                         {"#Life 1.05\n#D ", "\n*"},
                                                                         {"#Life 1.06\n#D ", "\n0 0"},
                                                                         {"[M2]\n#C ", "\n*$"}}));
  CHECK_THAT(outcome_of(before + '\0' + after), contains("not UTF-8"));
  CHECK(read_puzzle(before + "caf\xE9" + after).remarks.comments == std::vector<std::string>{"caf\\xe9"});
}

TEST_CASE("A file is saved in the format of its name, and says what that leaves out") {
  const Scratch scratch;
  const lights::Setup setup = setup_of("#C gridlight stuck 0,0\nx = 2, y = 1, rule = B36/S23:T2,1\no!");
  for (const auto& [name, format] :
       {std::pair{"a.RLE", Format::rle}, {"a.cells", Format::cells}, {"a", Format::plain}}) {
    save_puzzle(setup, {}, scratch / name);
    CHECK(load_puzzle(scratch / name).format == format);
  }
  CHECK_THROWS_AS(save_puzzle(setup, {}, scratch / "a.mc"), Error);
  CHECK_THROWS_AS(save_puzzle(to_floor({"/."}), {}, scratch / "b.rle"), Error);
  CHECK(scratch.names().size() == 3);
  CHECK(left_out(setup, {}, Format::rle).empty());
  CHECK(left_out(setup, {}, Format::cells) == "the rule B36/S23, the wrapping edges and 1 stuck light");
}

}  // namespace
}  // namespace gridlight::formats
