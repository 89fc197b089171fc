#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/geometry.hpp"
#include "base/rows.hpp"
#include "base/symbol_scan.hpp"

namespace gridlight::beams {

enum class Tile : char { empty = '.', slash = '/', backslash = '\\', bar = '|', dash = '-' };

constexpr std::array<Tile, 5> all_tiles = {Tile::empty, Tile::slash, Tile::backslash, Tile::bar, Tile::dash};
constexpr Symbols piece_symbols = {'/', '\\', '|', '-'};

/// Clockwise, so that bit 0 tells the axis and bit 1 the sign.
enum class Heading : std::uint8_t { right, down, left, up };

constexpr std::array<Heading, 4> all_headings = {Heading::right, Heading::down, Heading::left, Heading::up};

constexpr unsigned index_of(Heading heading) { return static_cast<unsigned>(heading); }
constexpr bool is_vertical(Heading heading) { return (index_of(heading) & 1) != 0; }
constexpr Heading opposite(Heading heading) { return static_cast<Heading>(index_of(heading) ^ 2); }

constexpr Point unit_vector(Heading heading) {
  constexpr std::array<Point, 4> vectors = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  return vectors[index_of(heading)];
}

constexpr std::string_view name_of(Heading heading) {
  constexpr std::array<std::string_view, 4> names = {"right", "down", "left", "up"};
  return names[index_of(heading)];
}

/// Whether light with this heading meets a splitter's flat side.
constexpr bool splits(Tile tile, Heading heading) {
  return tile == (is_vertical(heading) ? Tile::dash : Tile::bar);
}

/// The heading with which light leaves a tile. Where it splits, it leaves the opposite way too.
constexpr Heading deflect(Tile tile, Heading heading) {
  if (tile == Tile::slash) return static_cast<Heading>(index_of(heading) ^ 3);
  if (tile == Tile::backslash || splits(tile, heading)) return static_cast<Heading>(index_of(heading) ^ 1);
  return heading;
}

constexpr bool is_mirror(Tile tile) { return tile == Tile::slash || tile == Tile::backslash; }

/// What a tile does to light with this heading: "turns down", "goes straight on", "splits up and down".
std::string action_of(Tile tile, Heading heading);

/// The piece after a quarter turn.
Tile turned(Tile tile);

class Floor {
 public:
  /// An empty floor. Throws past the limits.
  explicit Floor(Size size);

  /// From rows that start `stride` bytes apart in `text`; nothing if one holds anything but tiles.
  static std::optional<Floor> from_rows(std::string_view text, Size size, std::size_t stride);

  Size size() const { return size_; }
  Tile at(Point p) const { return Tile{tiles_.row(p.y)[p.x]}; }
  void set(Point p, Tile tile) { tiles_.writable_row(p.y)[p.x] = static_cast<char>(tile); }
  std::string_view row(int y) const { return {tiles_.row(y), static_cast<std::size_t>(size_.width)}; }

  /// Sets a bit in `marks` for each piece, with each row starting on a new word, and counts them.
  std::int64_t mark_pieces(std::uint64_t* marks) const;

  /// Cut or padded with empty tiles at the right and the bottom.
  Floor resized(Size size) const;

  std::size_t bytes_apart_from(const Floor& other) const { return tiles_.bytes_apart_from(other.tiles_); }
  bool operator==(const Floor&) const = default;

 private:
  Floor(Size size, Fill fill);

  Size size_;
  Rows<char> tiles_;
};

}  // namespace gridlight::beams
