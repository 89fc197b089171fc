#include <sys/stat.h>
#include <unistd.h>

#include <catch.hpp>
#include <vector>

#include "platform/atomic_file.hpp"
#include "support/shell.hpp"

namespace gridlight::platform {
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

TEST_CASE("Writing keeps the owner and the group, where the system allows") {
  const Scratch scratch;
  const fs::path path = scratch.write("grid.txt", "old");
  // Root can give a file to anyone, and others only to a group that they are in.
  std::vector<gid_t> groups(getgroups(0, nullptr));
  REQUIRE(getgroups(static_cast<int>(groups.size()), groups.data()) >= 0);
  std::erase(groups, getegid());
  const bool is_root = geteuid() == 0;
  const uid_t owner = is_root ? 1234 : geteuid();
  const gid_t group = is_root ? 4321 : groups.empty() ? getegid() : groups.front();
  REQUIRE(chown(path.c_str(), owner, group) == 0);
  write_file(path, "new");
  struct stat status {};
  REQUIRE(stat(path.c_str(), &status) == 0);
  CHECK(status.st_uid == owner);
  CHECK(status.st_gid == group);
}

TEST_CASE("Another hard link keeps the old text, as the manual says") {
  const Scratch scratch;
  fs::create_hard_link(scratch.write("grid.txt", "old"), scratch / "backup");
  write_file(scratch / "grid.txt", "new");
  CHECK(contents_of(scratch / "grid.txt") == "new");
  CHECK(contents_of(scratch / "backup") == "old");
}

TEST_CASE("A stream that is named as a file is written where it stands") {
  const Scratch scratch;
  scratch.write("board.txt", ".#\n");
  for (const std::string output : {"/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/5 5>> log"}) {
    scratch.write("log", "before\n");
    CHECK(scratch.run("gridlight convert board.txt -o " + output).status == 0);
    CHECK(contents_of(scratch / "log") == "before\n.#\n");
  }
  scratch.run("{ echo a; gridlight convert board.txt -o /dev/stdout; echo b; } > log");
  CHECK(contents_of(scratch / "log") == "a\n.#\nb\n");
}

TEST_CASE("What cannot be written is an error that says why") {
  const Scratch scratch;
  CHECK_THROWS_WITH(write_file(scratch / "missing/grid.txt", "x"), contains("No such file"));
  CHECK_THROWS_WITH(write_file(scratch.folder(), "x"), contains("directory"));
  CHECK_THROWS_WITH(write_file("/dev/full", "x"), contains("No space left"));
  fs::create_symlink("loop", scratch / "loop");
  CHECK_THROWS_WITH(write_file(scratch / "loop", "x"), contains("Too many levels"));
  REQUIRE(mkfifo((scratch / "pipe").c_str(), 0600) == 0);
  CHECK_THROWS_WITH(write_file(scratch / "pipe", "x"), contains("a pipe that nothing reads"));
  CHECK(fs::is_fifo(scratch / "pipe"));
}

}  // namespace
}  // namespace gridlight::platform
