// Light crosses empty tiles unchanged, so only pieces matter. Each piece gets four links: for light that
// leaves it in each heading, the next piece and the heading with which it leaves that one.
//
//       o o o o o        A ring of sentinels (o) stands outside the floor, one for each entry. Light starts
//     o . . \ . . o      at one and may end at one, so following links needs no bounds check, and no
//     o . . . . . o      test of the tile or the heading: it is one load a piece.
//     o . . - . / o
//       o o o o o
//
// One pass in reading order makes them all. The piece to the left is the one before, and each column
// remembers the last piece above.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "base/buffer.hpp"
#include "base/job.hpp"
#include "beams/floor.hpp"

namespace gridlight::beams {

/// A tile or a sentinel as one number: row << shift | column, both counted from the ring of sentinels.
using Spot = std::uint32_t;

struct SpotLayout {
  Size floor;
  int shift = 0;  ///< at least 6, so that a row of spots is whole words of bits

  explicit SpotLayout(Size size)
      : floor(size), shift(std::max(6, static_cast<int>(std::bit_width(size.width + 1U)))) {}

  Spot stride() const { return Spot{1} << shift; }
  Spot spot(int x, int y) const { return static_cast<Spot>((y + 1) << shift) + static_cast<Spot>(x + 1); }
};

/// piece << 2 | heading, with flags in the top bits.
using Link = std::uint32_t;

constexpr Link hits_flat_side = 1U << 30;  ///< the heading is then one of the two that the light splits into
constexpr Link hits_sentinel = 1U << 31;
constexpr std::uint32_t piece_of(Link link) { return (link & (hits_flat_side - 1)) >> 2; }

struct Piece {
  std::array<Link, 4> next;
  Spot spot;
  std::uint32_t strand;  ///< along a splitter or from a sentinel; 0 until find_strands() comes to it
};

struct Links {
  Buffer<Piece> pieces;
  Buffer<Link> entries;  ///< by entry number: leaving its sentinel
};

Links link_pieces(const Floor& floor, const Job& job);

}  // namespace gridlight::beams
