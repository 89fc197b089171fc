#include "lights/slabs.hpp"

#include <algorithm>
#include <bit>

namespace gridlight::lights {
namespace {

struct BitPlace {
  int slab;
  int parity;
  int bit;
};

BitPlace place_of(int x, const SlabLayout& layout) {
  const int slab = x / layout.owned;
  const int column = x - layout.first_column(slab);
  return {slab, column % 2, column / 2};
}

/// Columns that can be copied with one shift.
struct Move {
  BitPlace from;
  BitPlace to;
  Word mask;
};

int wrapped(int value, int from, int to) {
  const int length = to - from;
  return from + ((value - from) % length + length) % length;
}

}  // namespace

SlabLayout::SlabLayout(Size lights)
    : size(lights),
      margin(lights.width <= slab_columns ? 0 : halo),
      owned(slab_columns - 2 * margin),
      slabs(divide_up(lights.width, owned)),
      patches_per_slab(divide_up(lights.height, patch_rows)) {}

ByParity<Word> SlabLayout::columns(int slab, int left, int right) const {
  left -= first_column(slab);
  right -= first_column(slab);
  return {low_bits((right + 1) / 2) & ~low_bits((left + 1) / 2), low_bits(right / 2) & ~low_bits(left / 2)};
}

Box SlabLayout::patches_over(Box box) const {
  box = box.clipped_to(Box::at({}, size));
  return {box.left / owned, box.top / patch_rows, divide_up(box.right, owned),
          divide_up(box.bottom, patch_rows)};
}

void SlabLayout::add_patches_over(Box box, PatchSet& set) const {
  const Box patches = patches_over(box);
  for (int slab = patches.left; slab < patches.right; ++slab)
    for (int patch = patches.top; patch < patches.bottom; patch += 64)
      set.add(slab, patch, low_bits(patches.bottom - patch));
}

Slabs::Slabs(const SlabLayout& layout)
    : layout_(layout),
      // The dark rows below one array are those above the next.
      pitch_(layout.patches_per_slab * patch_rows + halo_rows),
      words_(offset(layout.slabs, 0), Fill::zero) {}

void Slabs::load(const BitGrid& board, Point corner, PatchSet& occupied) {
  const Box box = Box::at(corner, board.size());
  const Box patches = layout_.patches_over(box);
  const ByParity<Word> owned = {~low_bits(layout_.margin), low_bits(64 - layout_.margin)};
  const Kernel& vector_code = kernel();
  const std::size_t length = board.row(0).size();
  // On a wide board, a look at all rows of a patch at once spares copying the dark ones.
  const bool skips_dark = layout_.slabs > 2;
  std::vector<Word> any_row(skips_dark ? length : 0);
  for (int patch = patches.top; patch < patches.bottom; ++patch) {
    const int top = std::max(patch * patch_rows, box.top);
    const int count = std::min((patch + 1) * patch_rows, box.bottom) - top;
    std::array<const Word*, patch_rows> source;
    for (int y = 0; y < count; ++y) source[y] = board.row(top + y - corner.y).data();
    std::ranges::fill(any_row, 0);
    for (int y = 0; skips_dark && y < count; ++y)
      std::transform(any_row.begin(), any_row.end(), source[y], any_row.begin(), std::bit_or{});

    for (int slab = patches.left; slab < patches.right; ++slab) {
      const int x = layout_.first_column(slab) - corner.x;
      if (skips_dark && ((bits_at(any_row, x) & owned[0]) | (bits_at(any_row, x + 64) & owned[1])) == 0)
        continue;
      for (int half = 0; half < 2; ++half) {
        Word* const words = rows(slab, top)[half];
        for (int y = 0; y < count; ++y) words[y] = bits_at({source[y], length}, x + 64 * half) & owned[half];
      }
      vector_code.split_columns(rows(slab, patch * patch_rows));
      occupied.add(slab, patch, 1);
    }
  }
}

BitGrid Slabs::extract(Box box, const PatchSet& occupied) const {
  BitGrid board(box.size());
  const Kernel& vector_code = kernel();
  // In order of rows, which the board's memory is in.
  std::vector<std::vector<int>> slabs_by_patch(layout_.patches_per_slab);
  occupied.each_range(occupied, [&](PatchRange range) {
    for (int i = 0; i < range.count; ++i) slabs_by_patch[range.first + i].push_back(range.slab);
  });
  for (int patch = 0; patch < layout_.patches_per_slab; ++patch) {
    if (slabs_by_patch[patch].empty()) continue;
    const int first = patch * patch_rows;
    const int top = std::max(box.top - first, 0);
    const int bottom = std::min(box.bottom - first, patch_rows);
    std::array<std::span<Word>, patch_rows> target;
    for (int y = top; y < bottom; ++y) target[y] = board.writable_row(first + y - box.top);
    for (const int slab : slabs_by_patch[patch]) {
      const ByParity<Word> inside = layout_.columns(slab, box.left, box.right);
      ByParity<std::array<Word, patch_rows>> copy;
      for (int parity = 0; parity < 2; ++parity)
        for (int y = 0; y < patch_rows; ++y) copy[parity][y] = rows(slab, first)[parity][y] & inside[parity];
      vector_code.merge_columns({copy[0].data(), copy[1].data()});
      const int x = layout_.first_column(slab) - box.left;
      for (int y = top; y < bottom; ++y) {
        add_bits_at(target[y], x, copy[0][y]);
        add_bits_at(target[y], x + 64, copy[1][y]);
      }
    }
  }
  return board;
}

Box Slabs::bounds(const PatchSet& occupied) const {
  Box bounds;
  occupied.each_range(occupied, [&](PatchRange range) {
    const int first = range.first * patch_rows;
    for (int parity = 0; parity < 2; ++parity) {
      const std::span words(rows(range.slab, first)[parity],
                            static_cast<std::size_t>(range.count * patch_rows));
      Word any = 0;
      for (const Word word : words) any |= word;
      if (any == 0) continue;
      const auto is_lit = [](Word word) { return word != 0; };
      const int x = layout_.first_column(range.slab) + parity;
      bounds = bounds.joined_with(
          {x + 2 * std::countr_zero(any),
           first + static_cast<int>(std::find_if(words.begin(), words.end(), is_lit) - words.begin()),
           x + 2 * (63 - std::countl_zero(any)) + 1,
           first + static_cast<int>(words.rend() - std::find_if(words.rbegin(), words.rend(), is_lit))});
    }
  });
  return bounds;
}

void Slabs::turn_on(Point light) {
  const BitPlace place = place_of(light.x, layout_);
  *rows(place.slab, light.y)[place.parity] |= Word{1} << place.bit;
}

void Slabs::wrap_round(Box board) {
  std::vector<Move> moves;
  for (int i = 0; i < 2 * halo; ++i) {
    const int x = i < halo ? board.left - 1 - i : board.right + i - halo;
    const BitPlace from = place_of(wrapped(x, board.left, board.right), layout_);
    const BitPlace to = place_of(x, layout_);
    auto same = std::ranges::find_if(moves, [&](const Move& move) {
      return move.from.slab == from.slab && move.to.slab == to.slab && move.from.parity == from.parity &&
             move.to.parity == to.parity && move.to.bit - move.from.bit == to.bit - from.bit;
    });
    if (same == moves.end()) same = moves.insert(same, {from, to, 0});
    same->mask |= Word{1} << to.bit;
  }
  for (const auto [from, to, mask] : moves) {
    const Word* const source = rows(from.slab, 0)[from.parity];
    Word* const target = rows(to.slab, 0)[to.parity];
    const int up = std::max(to.bit - from.bit, 0);
    const int down = std::max(from.bit - to.bit, 0);
    for (int y = board.top; y < board.bottom; ++y)
      target[y] = (target[y] & ~mask) | (source[y] << up >> down & mask);
  }

  for (int i = 0; i < 2 * halo; ++i) {
    const int y = i < halo ? board.top - 1 - i : board.bottom + i - halo;
    const int source = wrapped(y, board.top, board.bottom);
    for (int slab = 0; slab < layout_.slabs; ++slab)
      for (Word* const words : rows(slab, 0)) words[y] = words[source];
  }
}

}  // namespace gridlight::lights
