#include <catch.hpp>

#include "support/grids.hpp"
#include "support/shell.hpp"

namespace gridlight {
namespace {

using namespace test;

TEST_CASE_METHOD(Scratch, "A verdict says when it is not about the puzzle's own question") {
  write("board", example_board);
  write("floor", example_floor);
  write("torus", "x = 4, y = 4, rule = B36/S23:T4,4\n3o!\n");
  const auto notes = [&](const std::string& arguments) {
    return run("gridlight check --answer 1 " + arguments).err;
  };
  CHECK_THAT(notes("board --steps 4"), contains("this verdict is for 4 steps,"));
  CHECK_THAT(notes("torus --part 2"), contains("is for B36/S23, wrapping edges,"));
  CHECK_THAT(notes("floor --entry top:3"), contains("is for entry top:3,"));
  for (const char* usual : {"board", "floor", "floor --entry top:3 --part 2"})
    CHECK_THAT(notes(usual), !contains("verdict is for"));
}

}  // namespace
}  // namespace gridlight
