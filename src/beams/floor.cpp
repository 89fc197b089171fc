#include "beams/floor.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace gridlight::beams {

Tile turned(Tile tile) {
  switch (tile) {
    case Tile::slash: return Tile::backslash;
    case Tile::backslash: return Tile::slash;
    case Tile::bar: return Tile::dash;
    case Tile::dash: return Tile::bar;
    case Tile::empty: break;
  }
  return tile;
}

Floor::Floor(Size size, Fill fill)
    : size_(checked_size(size.width, size.height, max_tiles)), tiles_(size.width, size.height, fill) {}

Floor::Floor(Size size) : Floor(size, Fill::none) {
  for (int y = 0; y < size.height; ++y) std::fill_n(tiles_.writable_row(y), size.width, '.');
}

std::optional<Floor> Floor::from_rows(std::string_view text, Size size, std::size_t stride) {
  Floor floor(size, Fill::none);
  SymbolScan* const scan = symbol_scan();
  std::vector<std::uint64_t> marks(divide_up(size.width, 64));
  for (int y = 0; y < size.height; ++y) {
    const std::string_view row = text.substr(y * stride);
    if (scan(row, size.width, piece_symbols, marks.data()) < 0) return std::nullopt;
    std::copy_n(row.data(), size.width, floor.tiles_.writable_row(y));
  }
  return floor;
}

Floor Floor::resized(Size size) const {
  Floor floor(size);
  for (int y = 0; y < std::min(size.height, size_.height); ++y)
    std::copy_n(tiles_.row(y), std::min(size.width, size_.width), floor.tiles_.writable_row(y));
  return floor;
}

}  // namespace gridlight::beams
