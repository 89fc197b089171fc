#include <sys/stat.h>

#include <catch.hpp>
#include <vector>

#include "base/atomic_file.hpp"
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
  CHECK_THROWS_WITH(write_file(scratch / "pipe", "x"), contains("a pipe that nothing reads"));
  CHECK(fs::is_fifo(scratch / "pipe"));
}

}  // namespace
}  // namespace gridlight
