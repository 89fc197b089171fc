// Sets of characters, and searches for them that test a vector at a time.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <string_view>

namespace gridlight {

/// A set of ASCII characters.
class ByteSet {
 public:
  constexpr explicit ByteSet(std::string_view members) { add(members); }

  static constexpr ByteSet from_to(int first, int last) {
    ByteSet set("");
    for (int code = first; code <= last; ++code) {
      const auto c = static_cast<char>(code);
      set.add({&c, 1});
    }
    return set;
  }

  constexpr ByteSet with(std::string_view more) const {
    ByteSet larger = *this;
    larger.add(more);
    return larger;
  }

  constexpr bool operator()(char c) const { return has_[static_cast<unsigned char>(c)]; }

  /// The ASCII table in 16 columns of 8 bits, which one instruction looks up for a whole vector.
  const std::uint8_t* columns() const { return columns_.data(); }

 private:
  constexpr void add(std::string_view members) {
    for (const char c : members) {
      const auto byte = static_cast<unsigned char>(c);
      assert(byte < 128);
      has_[byte] = true;
      columns_[byte % 16] |= static_cast<std::uint8_t>(1 << byte / 16);
    }
  }

  std::array<bool, 256> has_{};
  std::array<std::uint8_t, 16> columns_{};
};

std::size_t count_of(std::string_view text, const ByteSet& set);

/// Where the first character that is in the set stands, or the size if there is none.
std::size_t index_of(std::string_view text, const ByteSet& set);

/// The same for the first that is not.
std::size_t index_of_other(std::string_view text, const ByteSet& set);

/// The same for the first of two neighbours of which neither is.
std::size_t index_of_two_others(std::string_view text, const ByteSet& set);

inline bool holds(std::string_view text, const ByteSet& set) { return index_of(text, set) < text.size(); }
inline bool consists_of(std::string_view text, const ByteSet& set) {
  return index_of_other(text, set) == text.size();
}

}  // namespace gridlight
