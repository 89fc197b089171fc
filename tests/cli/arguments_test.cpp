#include <fmt/core.h>

#include <catch.hpp>

#include "support/grids.hpp"
#include "support/shell.hpp"

namespace gridlight {
namespace {

using namespace test;

/// Words that mean something to CLI11, or to the way in which they are kept from it.
const std::vector<std::string> odd_names = {"[day18]", "[a,b]", "[]",  "[[x]]", "a,b", "++", "%%", "{}",
                                            "solve",   "'",     "'a'", "\"a\"", " a ", "a=", "-5"};

TEST_CASE("A file is opened by the name that was typed") {
  for (const std::string& name : odd_names) {
    CAPTURE(name);
    const Scratch scratch;
    scratch.write("day18", example_board);
    scratch.write(name, example_floor);
    const auto output = [&](std::string_view arguments) {
      return scratch.run("gridlight " + fmt::format(fmt::runtime(arguments), test::quoted(name))).out;
    };
    CHECK(output("solve --part 1 {}") == "46\n");
    CHECK(output("solve --part 1 {0} day18 {0}") == "46\n4\n46\n");
    CHECK(output("solve --part 1 day18 -- {}") == "4\n46\n");
    CHECK(output("convert {} -o -") == example_floor);
  }
}

TEST_CASE("After two dashes every word is a file") {
  const Scratch scratch;
  for (const char* name : {"floor", "--run", "-x", "--"}) scratch.write(name, example_floor);
  CHECK(scratch.run("gridlight solve --part 1 floor -- -x -- --run").out == "46\n46\n46\n46\n");
  CHECK(scratch.run("gridlight check --answer 46 -- --run").status == 0);
}

TEST_CASE("An option's value arrives as it was typed") {
  std::vector<std::string> names = odd_names;
  names.insert(names.end(), {"--run", "--", "--part"});
  for (const std::string& name : names) {
    CAPTURE(name);
    const Scratch scratch;
    scratch.write("board", example_board);
    scratch.write(name, example_board);
    CHECK(scratch.run("gridlight check board --steps 0 --grid " + test::quoted(name)).status == 0);
    CHECK(scratch.run("gridlight check board --steps 0 --grid=" + test::quoted(name)).status == 0);
    scratch.run("gridlight convert board -o " + test::quoted(name + ".txt"));
    CHECK(contents_of(scratch / (name + ".txt")) == example_board);
  }
}

TEST_CASE("An empty value is neither dropped nor replaced by the next word") {
  const Scratch scratch;
  scratch.write("board", example_board);
  CHECK(scratch.run("gridlight convert board --output= out.txt").status == 2);
  CHECK(scratch.names() == std::vector<std::string>{"board"});
  CHECK_THAT(scratch.run("gridlight check board --grid ''").err, contains("cannot open"));
}

TEST_CASE("The user's program gets its words as they were typed") {
  const Scratch scratch;
  scratch.write("floor", example_floor);
  scratch.write("solver", R"(printf '<%s>' "$@" >$WORDS; echo 46)");
  CHECK(scratch
            .run("WORDS=$PWD/words gridlight check floor --run -- sh solver '[a,b]' ++ -- --run '' --part= "
                 "\"'\"")
            .status == 0);
  CHECK(contents_of(scratch / "words") == "<[a,b]><++><--><--run><><--part=><'>");
}

}  // namespace
}  // namespace gridlight
