#pragma once

#include <cstdint>

#include "base/bit_grid.hpp"
#include "base/buffer.hpp"
#include "lights/kernel.hpp"
#include "lights/patch_set.hpp"

namespace gridlight::lights {

/// How a rectangle of lights is cut into the kernel's slabs, and those into patches.
struct SlabLayout {
  Size size;
  int margin;  ///< halo columns at each side of a slab; a slab that is alone needs none
  int owned;
  int slabs;
  int patches_per_slab;

  explicit SlabLayout(Size lights);

  /// The column of the rectangle that is the first of a slab, its halo included.
  int first_column(int slab) const { return slab * owned - margin; }

  /// The bits of a slab that stand for the columns from `left` up to `right`.
  ByParity<Word> columns(int slab, int left, int right) const;

  /// The patches that overlap `box`, as slabs across and patches down.
  Box patches_over(Box box) const;

  PatchSet no_patches() const { return {slabs, patches_per_slab}; }
  void add_patches_over(Box box, PatchSet& set) const;
};

/// Lights in the kernel's layout. The halo's bits are kept 0, and dark rows lie above and below.
class Slabs {
 public:
  explicit Slabs(const SlabLayout& layout);

  ByParity<Word*> rows(int slab, int row) {
    Word* const even = &words_[offset(slab, row)];
    return {even, even + pitch_};
  }

  ByParity<const Word*> rows(int slab, int row) const {
    const Word* const even = &words_[offset(slab, row)];
    return {even, even + pitch_};
  }

  /// Copies a board in, with its top left at `corner`, and notes the patches that hold light.
  void load(const BitGrid& board, Point corner, PatchSet& occupied);

  /// The lights of `box`, all of which lie in the patches of `occupied`.
  BitGrid extract(Box box, const PatchSet& occupied) const;

  /// The smallest box round the lights.
  Box bounds(const PatchSet& occupied) const;

  void turn_on(Point light);

  /// Overwrites the lights round `board` with those at its opposite sides.
  void wrap_round(Box board);

 private:
  std::size_t offset(int slab, int row) const { return 2 * pitch_ * slab + halo_rows + row; }

  SlabLayout layout_;
  std::size_t pitch_;
  Buffer<Word> words_;
};

}  // namespace gridlight::lights
