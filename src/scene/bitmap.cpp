#include "scene/bitmap.hpp"

#include <bit>

namespace gridlight::scene {
namespace {

constexpr int finest_side = 8;

/// Only a lone spaceship gets this far from home, and it looks the same anywhere.
int within_reach(std::int64_t coordinate) { return static_cast<int>(coordinate % (1 << 24)); }

/// Each byte becomes the number of its bits.
constexpr std::uint64_t count_by_byte(std::uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;
}

}  // namespace

Bitmap::Bitmap(lights::Snapshot lights, const Job& job)
    : board_(std::move(lights.board)),
      corner_{within_reach(lights.left), within_reach(lights.top)},
      overview_(board_.size(), finest_side, job, [&](int band, BitBlock* blocks) {
        std::vector<std::uint64_t> counts(board_.row(0).size());
        for (int y = band * finest_side; y < std::min((band + 1) * finest_side, board_.size().height); ++y) {
          const auto row = board_.row(y);
          for (std::size_t word = 0; word < row.size(); ++word) counts[word] += count_by_byte(row[word]);
        }
        const auto* const bytes = reinterpret_cast<const std::uint8_t*>(counts.data());
        const int columns = divide_up(board_.size().width, finest_side);
        unsigned total = 0;
        for (int x = 0; x < columns; ++x) {
          total += bytes[x];
          blocks[x].on = static_cast<std::uint8_t>(bytes[x] * 255 / 64);
        }
        population_ += total;
      }) {}

std::uint8_t Bitmap::share_on(int side, Point cell) const {
  const int shift = std::countr_zero(static_cast<unsigned>(side));
  const Point place = {(cell.x - corner_.x) >> shift, (cell.y - corner_.y) >> shift};
  if (side >= finest_side) return overview_.at(side, place).on;

  const Point first = {place.x * side, place.y * side};
  if (!board_.size().contains(first)) return 0;
  std::uint64_t bits = 0;
  for (int y = first.y; y < std::min(first.y + side, board_.size().height); ++y)
    bits = bits << side | (board_.row(y)[first.x / 64] >> first.x % 64 & low_bits(side));
  bits = count_by_byte(bits);
  return static_cast<std::uint8_t>(255 * ((bits + (bits >> 8)) & 0xFF) >> 2 * shift);
}

}  // namespace gridlight::scene
