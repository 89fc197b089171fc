// Commands that cannot have all the threads or all the memory that they would like.
#include <fmt/core.h>

#include <catch.hpp>

#include "support/hard_floors.hpp"
#include "support/shell.hpp"

namespace gridlight {
namespace {

using namespace test;

/// Under each of `limits`, which are enough for one thread, a command that asks for 64 does as one would.
void check_with_limits(const Scratch& scratch, const std::string& command,
                       const std::vector<std::string>& limits) {
  const Outcome alone = scratch.run(command + " --threads 1");
  REQUIRE(alone.status < 2);
  for (const std::string& limit : limits) {
    const Outcome outcome = scratch.run(fmt::format("ulimit {} && {} --threads 64", limit, command));
    CAPTURE(limit, outcome.err);
    CHECK(outcome.status == alone.status);
    CHECK(outcome.out == alone.out);
  }
}

TEST_CASE("check goes on with the threads that it can start") {
  const Scratch scratch;
  scratch.run("gridlight generate beams --size 300x300 >floor");
  check_with_limits(scratch, "gridlight check floor --part 2 --answer 50000",
                    {"-v 200000", "-v 100000", std::string(limits_that_allow_no_thread)});
}

TEST_CASE("A large board is solved with the threads that can start") {
  const Scratch scratch;
  scratch.run("gridlight generate lights --size 4000x4000 >board");
  check_with_limits(scratch, "gridlight solve board --json",
                    {"-v 200000", "-v 100000", std::string(limits_that_allow_no_thread)});
}

TEST_CASE("A hard floor is scored by as many threads as there is memory for") {
  const auto lattice =
      std::ranges::find(floor_families(), std::string_view("worst_lattice"), &FloorFamily::name);
  Random random(1);
  const Scratch scratch;
  scratch.write("floor", to_text(lattice->make({1500, 1500}, random)));
  check_with_limits(scratch, "gridlight solve floor --all-entries", {"-v 300000"});
}

}  // namespace
}  // namespace gridlight
