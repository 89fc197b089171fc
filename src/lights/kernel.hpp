// The step kernel: one bit a light, with adders made of logic gates.
//
// It works on a *slab* 128 lights wide. A row of the slab is two words, one for the even columns and one
// for the odd, and a vector is the same word of several rows:
//
//     columns   0 1 2 3 4 5 ...        even word   0 2 4 ...        the neighbours of an even light are the
//                                      odd word    1 3 5 ...        odd word, as it is and shifted by one
//
// So the rows above and below are unaligned loads, and the columns beside cost one shift. Each word is added
// to those above and below it (4 gates), three such sums are added across (2 shifts and 4 gates), and 2 gates
// apply Conway's rule. Any other rule looks the count up in a tree of selections instead.
//
// A *chunk* is up to 512 rows of a slab. It is copied to the first-level cache with a halo of 12 lights from
// its neighbours, and advanced 12 steps there. The halo goes stale by one light a step, so the middle 104
// columns stay right, and memory is visited once in 12 steps.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "lights/rule.hpp"

namespace gridlight::lights {

using Word = std::uint64_t;

/// For the even columns, and for the odd.
template <class T>
using ByParity = std::array<T, 2>;

/// The most steps of one visit. Blinkers, pulsars and most other debris repeat within it, and so look still.
constexpr int halo = 12;
constexpr int halo_rows = 16;  ///< the halo in whole vectors
constexpr int slab_columns = 128;
constexpr int owned_columns = slab_columns - 2 * halo;
constexpr int patch_rows = 64;
constexpr int patches_per_chunk = 8;

struct StuckLight {
  int row;
  int parity;
  Word bit;
};

/// All pointers are to the chunk's first row, with `halo_rows` readable rows above and below the chunk.
struct Chunk {
  ByParity<const Word*> left;
  ByParity<const Word*> own;
  ByParity<const Word*> right;
  ByParity<Word*> out;
  int first_row;
  int rows;
  int board_rows;                     ///< rows before 0 and from this one on are dark
  ByParity<Word> on_board;            ///< the columns that are not dark for good
  Word owned;                         ///< the columns that are written; the rest are halo
  std::span<const StuckLight> stuck;  ///< those in the chunk and its halo
};

/// A bit for each patch of 64 rows in a chunk.
struct Changes {
  unsigned occupied = 0;
  unsigned anywhere = 0;
  // Within the halo of the patch on that side:
  unsigned left = 0;
  unsigned right = 0;
  unsigned top = 0;
  unsigned bottom = 0;
};

struct Kernel {
  /// Advances a chunk by up to `halo` steps; by any number if the chunk is the whole board.
  Changes (*advance)(const Chunk& chunk, Rule rule, int steps);

  /// Turn the rows of a patch from low and high 64 columns into even and odd ones, and back.
  void (*split_columns)(ByParity<Word*> patch);
  void (*merge_columns)(ByParity<Word*> patch);

  std::uint64_t (*count)(std::span<const Word> words, Word mask);
};

/// For the instruction set in use.
const Kernel& kernel();

}  // namespace gridlight::lights
