#include "puzzle/generate.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include "beams/scores.hpp"

namespace gridlight {
namespace {

// The standard fixes what this engine gives, but not what its distributions make of that, so none is used.
using Random = std::mt19937_64;

/// 64 bits, each set with a chance of `density`, to 16 binary places.
std::uint64_t random_bits(Random& random, double density) {
  constexpr int places = 16;
  const auto share = static_cast<std::uint32_t>(std::lround(std::ldexp(density, places)));
  if (share >> places != 0) return ~std::uint64_t{0};
  std::uint64_t bits = 0;
  for (int place = std::countr_zero(share); place < places; ++place)
    bits = (share >> place & 1) != 0 ? bits | random() : bits & random();
  return bits;
}

void scatter_pieces(beams::Floor& floor, Size area, Random& random, double density, const Job& job) {
  for (int y = 0; y < area.height; ++y) {
    job.report(y, area.height);
    for (int x = 0; x < area.width; x += 32) {
      const std::uint64_t filled = random_bits(random, density);
      const std::uint64_t pieces = random();
      for (int i = 0; i < std::min(32, area.width - x); ++i)
        floor.set({x + i, y},
                  beams::Tile{(filled >> i & 1) != 0 ? beams::piece_symbols[pieces >> 2 * i & 3] : '.'});
    }
  }
}

/// Most random floors let Part 1 out within a few tiles. Whether it catches is decided near the entry, so
/// that corner is drawn again until it does.
beams::Floor generate_floor(Size size, Random& random, double density, const Job& job) {
  constexpr int most_tries = 200;
  constexpr int corner_side = 256;
  const Size corner = {std::min(size.width, corner_side), std::min(size.height, corner_side)};
  beams::Floor best(corner);
  std::uint32_t best_score = 0;
  for (int tries = 0; tries < most_tries && best_score < corner.area() / 2; ++tries) {
    beams::Floor candidate(corner);
    scatter_pieces(candidate, corner, random, density, job.quiet());
    const std::uint32_t score = beams::score_entries(candidate, {}, beams::Wanted::nothing_more).of({});
    if (score > best_score) std::tie(best, best_score) = std::pair(candidate, score);
  }
  if (corner == size) return best;

  beams::Floor floor(size);
  scatter_pieces(floor, size, random, density, job);
  for (int y = 0; y < corner.height; ++y)
    for (int x = 0; x < corner.width; ++x) floor.set({x, y}, best.at({x, y}));
  return floor;
}

BitGrid generate_board(Size size, Random& random, double density, const Job& job) {
  BitGrid board(size);
  for (int y = 0; y < size.height; ++y) {
    job.report(y, size.height);
    const auto row = board.writable_row(y);
    for (int x = 0; x < size.width; x += 64)
      row[x / 64] = random_bits(random, density) & low_bits(size.width - x);
  }
  return board;
}

}  // namespace

double default_density(Kind kind) { return kind == Kind::beams ? 0.1 : 0.5; }

Size default_size(Kind kind) { return kind == Kind::beams ? Size{110, 110} : Size{100, 100}; }

Puzzle generate(Kind kind, Size size, std::uint64_t seed, double density, const Job& job) {
  Random random(seed);
  if (kind == Kind::beams) return generate_floor(size, random, density, job);
  return lights::Setup{generate_board(size, random, density, job)};
}

}  // namespace gridlight
