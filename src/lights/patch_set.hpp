#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "base/geometry.hpp"
#include "lights/kernel.hpp"

namespace gridlight::lights {

/// Patches one below the other in a slab: the place of a chunk.
struct PatchRange {
  int slab;
  int first;
  int count;
};

/// A bit for each patch of a field. The places just outside the field may be written, and mean nothing.
class PatchSet {
 public:
  PatchSet(int slabs, int patches_per_slab)
      : pitch_(round_up(patches_per_slab + 1, patches_per_chunk)), words_((slabs + 3) * pitch_ / 64 + 2) {}

  /// Adds the patches from `first` down that have a bit in `mask`.
  void add(int slab, int first, std::uint64_t mask) {
    const std::size_t at = index_of(slab, first);
    words_[at / 64] |= mask << at % 64;
    words_[at / 64 + 1] |= mask >> 1 >> (63 - at % 64);  // in two, since a shift by 64 is undefined
  }

  /// Of the patches in a range that each_range() gave, keeps those with a bit in `mask`, and no others.
  void assign(PatchRange range, std::uint64_t mask) {
    const std::size_t at = index_of(range.slab, range.first);
    words_[at / 64] = (words_[at / 64] & ~(low_bits(range.count) << at % 64)) | mask << at % 64;
  }

  void clear() { std::ranges::fill(words_, 0); }

  void add_all(const PatchSet& other) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
  }

  bool overlaps(const PatchSet& other) const {
    std::uint64_t both = 0;
    for (std::size_t i = 0; i < words_.size(); ++i) both |= words_[i] & other.words_[i];
    return both != 0;
  }

  /// Visits the patches that are also in `within`, slab by slab, in ranges of up to `patches_per_chunk`.
  template <class Visit>
  void each_range(const PatchSet& within, Visit visit) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      for (std::uint64_t bits = words_[i] & within.words_[i]; bits != 0;) {
        const int bit = std::countr_zero(bits);
        const int count = std::min(std::countr_one(bits >> bit), patches_per_chunk);
        const int at = static_cast<int>(64 * i) + bit;
        visit(PatchRange{at / pitch_ - 2, at % pitch_, count});
        bits &= ~low_bits(bit + count);
      }
    }
  }

 private:
  std::size_t index_of(int slab, int patch) const { return (slab + 2) * pitch_ + patch; }

  int pitch_;
  std::vector<std::uint64_t> words_;
};

}  // namespace gridlight::lights
