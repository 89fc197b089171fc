#include "base/bit_grid.hpp"

#include <array>
#include <bit>
#include <cstring>

#include "base/limits.hpp"
#include "base/symbol_scan.hpp"

namespace gridlight {
namespace {

/// By eight cells: a byte each, 1 where it is on.
constexpr auto spread_bits = [] {
  std::array<std::uint64_t, 256> table{};
  for (std::size_t bits = 0; bits < table.size(); ++bits)
    for (int i = 0; i < 8; ++i) table[bits] |= std::uint64_t{bits >> i & 1} << 8 * i;
  return table;
}();

}  // namespace

BitGrid::BitGrid(Size size)
    : size_(checked_size(size.width, size.height, max_bits)),
      words_(words_per_row(), size.height, Fill::zero) {}

std::optional<BitGrid> BitGrid::from_rows(std::string_view text, Size size, std::size_t stride) {
  BitGrid grid(size);
  bool is_clean = true;
  grid.words_.each_band([&](int y, int count) {
    is_clean = is_clean && scan_symbols(text.substr(y * stride), {size.width, count}, stride,
                                        {'#', '#', '#', '#'}, grid.words_.writable_row(y)) >= 0;
  });
  if (!is_clean) return std::nullopt;
  return grid;
}

void BitGrid::set(Point p, bool on) {
  if (at(p) != on) words_.writable_row(p.y)[p.x / 64] ^= std::uint64_t{1} << p.x % 64;
}

void BitGrid::turn_on(Point first, int count) {
  const auto words = writable_row(first.y);
  for (int done = 0; done < count; done += 64) add_bits_at(words, first.x + done, low_bits(count - done));
}

void BitGrid::stamp(const BitGrid& other, Point corner) {
  const Box shared = Box::at(corner, other.size()).clipped_to(Box::at({}, size_));
  for (int y = shared.top; y < shared.bottom; ++y)
    for (int x = shared.left; x < shared.right; x += 64)
      if (const auto bits = bits_at(other.row(y - corner.y), x - corner.x) & low_bits(shared.right - x))
        add_bits_at(writable_row(y), x, bits);
}

BitGrid BitGrid::resized(Size size) const {
  BitGrid grid(size);
  grid.stamp(*this, {});
  return grid;
}

int BitGrid::find_in_row(Point from, bool on) const {
  for (int x = from.x; x < size_.width; x += 64) {
    const std::uint64_t bits = bits_at(row(from.y), x);
    if (const std::uint64_t found = on ? bits : ~bits)
      return std::min(x + std::countr_zero(found), size_.width);
  }
  return size_.width;
}

void BitGrid::append_row(int y, char on, std::string& text) const {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t dots = 0x0101010101010101 * '.';
  const std::size_t start = text.size();
  text.resize(start + 64 * words_per_row());
  char* out = &text[start];
  for (std::uint64_t word : row(y)) {
    for (int byte = 0; byte < 8; ++byte, word >>= 8, out += 8) {
      const std::uint64_t cells = dots ^ spread_bits[word & 0xFF] * static_cast<std::uint64_t>(on ^ '.');
      std::memcpy(out, &cells, sizeof cells);
    }
  }
  text.resize(start + size_.width);
}

std::uint64_t BitGrid::population() const {
  std::uint64_t count = 0;
  for (int y = 0; y < size_.height; ++y)
    for (const std::uint64_t word : row(y)) count += std::popcount(word);
  return count;
}

}  // namespace gridlight
