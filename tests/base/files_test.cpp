#include <sys/stat.h>

#include <atomic>
#include <catch.hpp>
#include <vector>

#include "base/atomic_file.hpp"
#include "base/parallel.hpp"
#include "base/rows.hpp"
#include "base/text.hpp"
#include "support/shell.hpp"

namespace gridlight {
namespace {

namespace fs = std::filesystem;
using namespace test;

TEST_CASE("A file that is not committed leaves the old one whole, and nothing beside it") {
  const Scratch scratch;
  const fs::path path = scratch.write("grid.txt", "old");
  {
    AtomicFile file(path);
    file.write("new");
  }
  CHECK(contents_of(path) == "old");
  CHECK(scratch.names() == std::vector<std::string>{"grid.txt"});
}

TEST_CASE("Writing follows a link and keeps the permissions") {
  const Scratch scratch;
  const fs::path target = scratch.write("target", "old");
  fs::permissions(target, fs::perms{0640});
  fs::create_symlink("target", scratch / "link");
  write_file(scratch / "link", "new");
  CHECK(fs::is_symlink(scratch / "link"));
  CHECK(contents_of(target) == "new");
  CHECK(fs::status(target).permissions() == fs::perms{0640});
}

TEST_CASE("What cannot be written is an error that says why") {
  const Scratch scratch;
  CHECK_THROWS_WITH(write_file(scratch / "missing/grid.txt", "x"), contains("No such file"));
  CHECK_THROWS_WITH(write_file(scratch.folder(), "x"), contains("directory"));
  CHECK_THROWS_WITH(write_file("/dev/full", "x"), contains("No space left"));
  REQUIRE(mkfifo((scratch / "pipe").c_str(), 0600) == 0);
  CHECK_THROWS_WITH(write_file(scratch / "pipe", "x"), contains("cannot write"));
  CHECK(fs::is_fifo(scratch / "pipe"));
}

TEST_CASE("Copies of rows share all but the band that is written") {
  Rows<char> rows(1000, 4000, Fill::zero);
  const Rows<char> before = rows;
  rows.writable_row(2000)[5] = 'x';
  CHECK(before.row(2000)[5] == 0);
  CHECK(rows != before);
  CHECK(rows.bytes_apart_from(before) < 300'000);
  rows.writable_row(2000)[5] = 0;
  CHECK(rows == before);
}

TEST_CASE("A parallel loop visits each index once") {
  for (int round = 0; round < 300; ++round) {
    std::vector<std::atomic<int>> visits(round % 50);
    parallel_for(visits.size(), 1 + round % 5, [&](std::size_t i) { ++visits[i]; });
    REQUIRE(std::ranges::all_of(visits, [](const auto& count) { return count == 1; }));
  }
}

TEST_CASE("Text is made safe to print, and other scripts stay as they are") {
  CHECK(printable("a\x1b[2J\xff") == "a\\x1b[2J\\xff");
  CHECK(printable("сетка 格子") == "сетка 格子");
  CHECK(printable("сетка", 2) == "се...");
  CHECK(counted(1234567, "step") == "1,234,567 steps");
}

}  // namespace
}  // namespace gridlight
