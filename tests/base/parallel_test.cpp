#include "base/parallel.hpp"

#include <atomic>
#include <catch.hpp>
#include <new>
#include <vector>

#include "base/error.hpp"

namespace gridlight {
namespace {

TEST_CASE("A parallel loop visits each index once") {
  for (int round = 0; round < 300; ++round) {
    std::vector<std::atomic<int>> visits(round % 50);
    parallel_for(visits.size(), 1 + round % 5, [&](std::size_t i) { ++visits[i]; });
    REQUIRE(std::ranges::all_of(visits, [](const auto& count) { return count == 1; }));
  }
}

TEST_CASE("Parallel tasks pass on an error, and stop when they are told to") {
  const auto fail_once = [](std::size_t index, const Job& /*job*/) {
    if (index == 17) throw Error("task 17");
  };
  CHECK_THROWS_WITH(parallel_tasks(40, {3, nullptr}, fail_once), "task 17");

  Monitor monitor;
  std::atomic<int> started = 0;
  const auto stop_all = [&](std::size_t /*index*/, const Job& /*job*/) {
    ++started;
    monitor.stop = true;
  };
  CHECK_THROWS_AS(parallel_tasks(40, {3, &monitor}, stop_all), Cancelled);
  CHECK(started <= 3);
}

TEST_CASE("A task that runs out of memory is started once more, when no other is at work") {
  std::vector<std::atomic<int>> starts(40);
  std::atomic<int> finished = 0;
  int finished_before_repeat = 0;
  parallel_tasks(starts.size(), {3, nullptr}, [&](std::size_t index, const Job& /*job*/) {
    const bool is_repeat = starts[index]++ > 0;
    if (index == 17 && !is_repeat) throw std::bad_alloc();
    if (is_repeat) finished_before_repeat = finished;
    ++finished;
  });
  CHECK(finished_before_repeat == 39);
  CHECK(finished == 40);

  const auto never_enough = [](std::size_t /*index*/, const Job& /*job*/) { throw std::bad_alloc(); };
  CHECK_THROWS_AS(parallel_tasks(40, {3, nullptr}, never_enough), std::bad_alloc);
}

}  // namespace
}  // namespace gridlight
