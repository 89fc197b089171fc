#include "base/rows.hpp"

#include <catch.hpp>

namespace gridlight {
namespace {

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

}  // namespace
}  // namespace gridlight
