#include "base/byte_set.hpp"

#include <algorithm>
#include <catch.hpp>

#include "support/grids.hpp"
#include "support/instruction_sets.hpp"

namespace gridlight {
namespace {

TEST_CASE("The searches for characters agree with plain loops, for each instruction set") {
  constexpr std::string_view members = ".#\t~";
  constexpr ByteSet set(members);
  const auto is_member = [&](char c) { return members.find(c) != std::string_view::npos; };
  test::Random random(1);
  test::on_every_instruction_set([&] {
    for (int i = 0; i < 1000; ++i) {
      std::string text(test::between(random, 0, 100), ' ');
      const int percent = std::array{1, 50, 97}[i % 3];
      for (char& c : text)
        c = test::between(random, 1, 100) <= percent ? members[random() % members.size()]
                                                     : static_cast<char>(random());
      const auto index = [&](auto found) { return static_cast<std::size_t>(found - text.begin()); };
      const auto are_others = [&](char a, char b) { return !is_member(a) && !is_member(b); };
      REQUIRE(count_of(text, set) == static_cast<std::size_t>(std::ranges::count_if(text, is_member)));
      REQUIRE(index_of(text, set) == index(std::ranges::find_if(text, is_member)));
      REQUIRE(index_of_other(text, set) == index(std::ranges::find_if_not(text, is_member)));
      REQUIRE(index_of_two_others(text, set) == index(std::ranges::adjacent_find(text, are_others)));
    }
  });
}

}  // namespace
}  // namespace gridlight
