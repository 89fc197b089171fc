#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/geometry.hpp"
#include "base/job.hpp"
#include "base/rows.hpp"

namespace gridlight {

/// A board of lights, a map of energized tiles or a mask: one bit a cell, the leftmost lowest. Bits past the
/// width are always 0.
class BitGrid {
 public:
  /// All off. Throws past the limits.
  explicit BitGrid(Size size);

  /// From rows that start `stride` bytes apart in `text`; nothing if one holds anything but `#` and `.`.
  static std::optional<BitGrid> from_rows(std::string_view text, Size size, std::size_t stride);

  /// With the cells on for which `is_on(cell)` holds.
  static BitGrid where(Size size, const Job& job, auto is_on) {
    BitGrid grid(size);
    for (int y = 0; y < size.height; ++y) {
      job.report(y, size.height);
      const auto words = grid.writable_row(y);
      for (int first = 0; first < size.width; first += 64) {
        std::uint64_t word = 0;
        for (int x = std::min(first + 64, size.width); x-- > first;) word = 2 * word + is_on(Point{x, y});
        words[first / 64] = word;
      }
    }
    return grid;
  }

  Size size() const { return size_; }
  std::span<const std::uint64_t> row(int y) const { return {words_.row(y), words_per_row()}; }
  std::span<std::uint64_t> writable_row(int y) { return {words_.writable_row(y), words_per_row()}; }

  bool at(Point p) const { return (words_.row(p.y)[p.x / 64] >> p.x % 64 & 1) != 0; }
  void set(Point p, bool on);
  void turn_on(Point first, int count);

  /// Turns on the cells of `other`, whose top left lies at `corner`. Those that fall outside are lost.
  void stamp(const BitGrid& other, Point corner);

  /// Cut or padded with cells that are off at the right and the bottom.
  BitGrid resized(Size size) const;

  /// The first column from `from.x` on whose cell is `on`; the width if there is none.
  int find_in_row(Point from, bool on) const;

  void append_row(int y, char on, std::string& text) const;

  std::uint64_t population() const;
  std::size_t bytes() const { return words_per_row() * sizeof(std::uint64_t) * size_.height; }
  std::size_t bytes_apart_from(const BitGrid& other) const { return words_.bytes_apart_from(other.words_); }
  bool operator==(const BitGrid&) const = default;

 private:
  std::size_t words_per_row() const { return divide_up(size_.width, 64); }

  Size size_;
  Rows<std::uint64_t> words_;
};

/// The 64 bits of a row from column `x` on. Those before or past the row are 0.
inline std::uint64_t bits_at(std::span<const std::uint64_t> row, int x) {
  const auto word = [&](std::size_t index) { return index < row.size() ? row[index] : 0; };
  const int shift = x & 63;
  return word(x >> 6) >> shift | word((x >> 6) + 1) << 1 << (63 - shift);
}

/// The reverse: ORs 64 bits into a row from column `x` on.
inline void add_bits_at(std::span<std::uint64_t> row, int x, std::uint64_t bits) {
  const auto add = [&](std::size_t index, std::uint64_t part) {
    if (index < row.size()) row[index] |= part;
  };
  const int shift = x & 63;
  add(x >> 6, bits << shift);
  add((x >> 6) + 1, bits >> 1 >> (63 - shift));
}

}  // namespace gridlight
