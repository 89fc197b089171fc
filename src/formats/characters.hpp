// The characters of plain grids, and searches for them that test sixteen at a time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "base/text.hpp"

namespace gridlight::formats {

using Lanes [[gnu::vector_size(16)]] = signed char;

/// Tests one character, or a vector of them, which gives -1 in each lane that is in the set. The vectors are
/// spelled out because GCC 12 miscompiles a sum of comparisons when it makes them by itself.
template <char... Set>
struct OneOf {
  bool operator()(char c) const { return members[static_cast<unsigned char>(c)]; }
  Lanes operator()(Lanes lanes) const { return ((lanes == Set) | ...); }

  static constexpr auto members = [] {
    std::array<bool, 256> table{};
    for (const char c : {Set...}) table[static_cast<unsigned char>(c)] = true;
    return table;
  }();
};

template <char... Set>
constexpr OneOf<Set...> is_one_of;

constexpr auto is_symbol = is_one_of<'.', '#', '/', '\\', '|', '-'>;
constexpr auto is_bit = is_one_of<'0', '1'>;
constexpr auto is_quote = is_one_of<'"', '\'', '`'>;
constexpr auto is_opener = is_one_of<'[', '{', '('>;
constexpr auto is_bracket = is_one_of<'[', '{', '(', ']', '}', ')'>;

/// What may stand between the cells of a spaced row.
constexpr auto is_separator = is_one_of<' ', '\t', '\r', '\n', ',', ';', '"', '\''>;

constexpr auto is_white = is_one_of<' ', '\t', '\r', '\n'>;

inline Lanes lanes_at(const char* characters) {
  Lanes lanes;
  std::memcpy(&lanes, characters, sizeof lanes);
  return lanes;
}

inline bool any(Lanes lanes) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
  return (halves[0] | halves[1]) != 0;
}

/// A test that takes only single characters works too, but slowly.
template <class Test>
std::size_t count_of(std::string_view text, Test is_wanted) {
  std::size_t total = 0;
  if constexpr (std::invocable<Test, Lanes>) {
    constexpr std::size_t most_in_a_lane = 127;
    while (const std::size_t vectors = std::min(text.size() / sizeof(Lanes), most_in_a_lane)) {
      Lanes counts{};
      for (std::size_t i = 0; i < vectors; ++i) counts -= is_wanted(lanes_at(&text[i * sizeof(Lanes)]));
      for (std::size_t lane = 0; lane < sizeof(Lanes); ++lane)
        total += static_cast<unsigned char>(counts[lane]);
      text.remove_prefix(vectors * sizeof(Lanes));
    }
  }
  return total + static_cast<std::size_t>(std::ranges::count_if(text, is_wanted));
}

/// The index of the first character for which the test gives `outcome`, or the size if there is none.
template <class Test>
std::size_t index_of(std::string_view text, Test test, bool outcome = true) {
  std::size_t at = 0;
  if constexpr (std::invocable<Test, Lanes>) {
    for (; text.size() - at >= sizeof(Lanes); at += sizeof(Lanes)) {
      const Lanes passed = test(lanes_at(&text[at]));
      if (any(outcome ? passed : ~passed)) break;
    }
  }
  while (at < text.size() && static_cast<bool>(test(text[at])) != outcome) ++at;
  return at;
}

bool holds(std::string_view text, auto is_wanted) { return index_of(text, is_wanted) < text.size(); }
bool consists_of(std::string_view text, auto is_wanted) {
  return index_of(text, is_wanted, false) == text.size();
}

/// Whether all of `text` is ASCII, with no zero byte.
inline bool is_ascii(std::string_view text) {
  // Both tests are there because char has a sign on some processors and none on others.
  return consists_of(text, [](auto c) { return (c > 0) & ((c >> 7) == 0); });
}

inline std::size_t count_visible(std::string_view text) {
  return (is_ascii(text) ? text.size() : count_characters(text)) - count_of(text, is_separator);
}

/// A line is a row if at least half of its visible characters are cells.
constexpr bool makes_row(std::size_t cells, std::size_t visible) { return cells > 0 && 2 * cells >= visible; }

/// Whether the second of three characters is out of place in a spaced row: a cell that touches the one
/// before, or what stands between two commas. The backslashes of a pair may touch, as may the bytes of a
/// character.
auto breaks_spacing(auto first, auto second, auto third) {
  const auto is_first_cell = is_separator(first) == 0;
  const auto is_second_cell = is_separator(second) == 0;
  const auto are_one_cell = ((first == '\\') & (second == '\\')) | ((second & -64) == -128);
  const auto lacks_cell = (first == ',') & ((second == ',') | ((second == ' ') & (third == ',')));
  return (is_first_cell & is_second_cell & (are_one_cell == 0)) | lacks_cell;
}

/// From the first character on that breaks the spacing; empty if none does.
inline std::string_view find_unspaced(std::string_view row) {
  std::size_t at = 0;
  while (row.size() - at >= sizeof(Lanes) + 2 &&
         !any(breaks_spacing(lanes_at(&row[at]), lanes_at(&row[at + 1]), lanes_at(&row[at + 2]))))
    at += sizeof(Lanes);
  const auto byte = [&](std::size_t index) {
    return static_cast<signed char>(index < row.size() ? row[index] : 0);
  };
  for (; at + 1 < row.size(); ++at)
    if (breaks_spacing(byte(at), byte(at + 1), byte(at + 2)) != 0) return row.substr(at + 1);
  return {};
}

inline bool is_spaced(std::string_view row) { return find_unspaced(row).empty() && holds(row, is_separator); }

}  // namespace gridlight::formats
