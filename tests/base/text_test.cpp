#include "base/text.hpp"

#include <catch.hpp>

namespace gridlight {
namespace {

TEST_CASE("Text is made safe to print, and other scripts stay as they are") {
  CHECK(printable("a\x1b[2J\xff") == "a\\x1b[2J\\xff");
  CHECK(printable("сетка 格子") == "сетка 格子");
  CHECK(printable("сетка", 2) == "се...");
  CHECK(counted(1234567, "step") == "1,234,567 steps");
}

TEST_CASE("A count is read as people type it") {
  for (const char* million : {"1000000", " 1,000,000 ", "1_000_000", "1 000 000", "1e6", "100E4", "10^6"})
    CHECK(parse_count(million) == 1'000'000);
  for (const char* other : {"", "-1", "1,5", "1,0000", "1,-00", "1.000", "1e", "1e-1", "e3", "2^3", "10^",
                            "2e19", "18,446,744,073,709,551,616"}) {
    CAPTURE(other);
    CHECK_FALSE(parse_count(other).has_value());
  }
  CHECK(in_short(1'000'000'000) == "1,000,000,000");
  CHECK(in_short(2'500'000'000'000) == "25e11");
  CHECK(in_short(0) == "0");
}

}  // namespace
}  // namespace gridlight
