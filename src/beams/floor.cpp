#include "beams/floor.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace gridlight::beams {

std::string action_of(Tile tile, Heading heading) {
  if (splits(tile, heading)) return tile == Tile::bar ? "splits up and down" : "splits left and right";
  return is_mirror(tile) ? "turns " + std::string(name_of(deflect(tile, heading))) : "goes straight on";
}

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
  std::vector<std::uint64_t> marks;
  bool is_clean = true;
  floor.tiles_.each_band([&](int y, int count) {
    marks.resize(divide_up(size.width, 64) * count);
    is_clean = is_clean && scan_symbols(text.substr(y * stride), {size.width, count}, stride, piece_symbols,
                                        marks.data()) >= 0;
    char* const tiles = floor.tiles_.writable_row(y);
    for (int i = 0; is_clean && i < count; ++i)
      std::copy_n(&text[(y + i) * stride], size.width, tiles + i * size.width);
  });
  if (!is_clean) return std::nullopt;
  return floor;
}

std::int64_t Floor::mark_pieces(std::uint64_t* marks) const {
  std::int64_t pieces = 0;
  tiles_.each_band([&](int y, int count) {
    pieces +=
        scan_symbols({tiles_.row(y), count * size_.width + Rows<char>::slack_bytes}, {size_.width, count},
                     size_.width, piece_symbols, marks + y * divide_up(size_.width, 64));
  });
  return pieces;
}

Floor Floor::resized(Size size) const {
  Floor floor(size);
  for (int y = 0; y < std::min(size.height, size_.height); ++y)
    std::copy_n(tiles_.row(y), std::min(size.width, size_.width), floor.tiles_.writable_row(y));
  return floor;
}

}  // namespace gridlight::beams
