#include "base/read_file.hpp"

#include <catch.hpp>

#include "support/shell.hpp"

namespace gridlight {
namespace {

using namespace test;

TEST_CASE_METHOD(Scratch, "Gzip streams are joined, and only padding may follow them") {
  run("echo one | gzip > one.gz; seq 100000 > long; gzip -k long");
  const auto read_after = [&](const std::string& command) {
    run("{ cat one.gz; " + command + "; } > all");
    return std::string(read_file(folder() / "all").view());
  };
  CHECK((read_after("cat long.gz one.gz") == "one\n" + contents_of(folder() / "long") + "one\n"));
  CHECK(read_after("head -c 512 /dev/zero") == "one\n");
  CHECK(read_after("echo") == "one\n");
  for (const std::string more : {"printf x", "echo; echo more", "head -c 9 /dev/zero; cat one.gz"})
    CHECK_THROWS_WITH(read_after(more), contains("follows the gzip stream"));
  CHECK_THROWS_WITH(read_after("head -c 2000 long.gz"), contains("cut off"));
}

}  // namespace
}  // namespace gridlight
