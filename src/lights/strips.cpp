#include "lights/strips.hpp"

#include <algorithm>
#include <bit>

namespace gridlight::lights {
namespace {

struct BitPlace {
  int strip;
  int parity;
  int bit;
};

BitPlace place_of(int x, const StripLayout& layout) {
  const int strip = x / layout.owned;
  const int column = x - layout.first_column(strip);
  return {strip, column % 2, column / 2};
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

StripLayout::StripLayout(Size lights)
    : size(lights),
      margin(lights.width <= strip_columns ? 0 : halo),
      owned(strip_columns - 2 * margin),
      strips(divide_up(lights.width, owned)),
      patches_per_strip(divide_up(lights.height, patch_rows)) {}

ByParity<Word> StripLayout::columns(int strip, int left, int right) const {
  left -= first_column(strip);
  right -= first_column(strip);
  return {low_bits((right + 1) / 2) & ~low_bits((left + 1) / 2), low_bits(right / 2) & ~low_bits(left / 2)};
}

Box StripLayout::patches_over(Box box) const {
  box = box.clipped_to(Box::at({}, size));
  return {box.left / owned, box.top / patch_rows, divide_up(box.right, owned),
          divide_up(box.bottom, patch_rows)};
}

void StripLayout::add_patches_over(Box box, PatchSet& set) const {
  const Box patches = patches_over(box);
  for (int strip = patches.left; strip < patches.right; ++strip)
    for (int patch = patches.top; patch < patches.bottom; patch += 64)
      set.add(strip, patch, low_bits(patches.bottom - patch));
}

Strips::Strips(const StripLayout& layout)
    : layout_(layout),
      // The dark rows below one array are those above the next.
      pitch_(layout.patches_per_strip * patch_rows + halo_rows),
      words_(offset(layout.strips, 0), Fill::zero) {}

void Strips::load(const BitGrid& board, Point corner, PatchSet& occupied) {
  const Box box = Box::at(corner, board.size());
  const Box patches = layout_.patches_over(box);
  const ByParity<Word> owned = {~low_bits(layout_.margin), low_bits(64 - layout_.margin)};
  const Kernel& vector_code = kernel();
  const std::size_t length = board.row(0).size();
  // On a wide board, a look at all rows of a patch at once spares copying the dark ones.
  const bool skips_dark = layout_.strips > 2;
  std::vector<Word> any_row(skips_dark ? length : 0);
  for (int patch = patches.top; patch < patches.bottom; ++patch) {
    const int top = std::max(patch * patch_rows, box.top);
    const int count = std::min((patch + 1) * patch_rows, box.bottom) - top;
    std::array<const Word*, patch_rows> source;
    for (int y = 0; y < count; ++y) source[y] = board.row(top + y - corner.y).data();
    std::ranges::fill(any_row, 0);
    for (int y = 0; skips_dark && y < count; ++y)
      std::transform(any_row.begin(), any_row.end(), source[y], any_row.begin(), std::bit_or{});

    for (int strip = patches.left; strip < patches.right; ++strip) {
      const int x = layout_.first_column(strip) - corner.x;
      if (skips_dark && ((bits_at(any_row, x) & owned[0]) | (bits_at(any_row, x + 64) & owned[1])) == 0)
        continue;
      for (int half = 0; half < 2; ++half) {
        Word* const words = rows(strip, top)[half];
        for (int y = 0; y < count; ++y) words[y] = bits_at({source[y], length}, x + 64 * half) & owned[half];
      }
      vector_code.split_columns(rows(strip, patch * patch_rows));
      occupied.add(strip, patch, 1);
    }
  }
}

BitGrid Strips::extract(Box box, const PatchSet& occupied) const {
  BitGrid board(box.size());
  const Kernel& vector_code = kernel();
  // In order of rows, which the board's memory is in.
  std::vector<std::vector<int>> strips_by_patch(layout_.patches_per_strip);
  occupied.each_run(occupied, [&](PatchRun run) {
    for (int i = 0; i < run.count; ++i) strips_by_patch[run.first + i].push_back(run.strip);
  });
  for (int patch = 0; patch < layout_.patches_per_strip; ++patch) {
    if (strips_by_patch[patch].empty()) continue;
    const int first = patch * patch_rows;
    const int top = std::max(box.top - first, 0);
    const int bottom = std::min(box.bottom - first, patch_rows);
    std::array<std::span<Word>, patch_rows> target;
    for (int y = top; y < bottom; ++y) target[y] = board.writable_row(first + y - box.top);
    for (const int strip : strips_by_patch[patch]) {
      const ByParity<Word> inside = layout_.columns(strip, box.left, box.right);
      ByParity<std::array<Word, patch_rows>> copy;
      for (int parity = 0; parity < 2; ++parity)
        for (int y = 0; y < patch_rows; ++y) copy[parity][y] = rows(strip, first)[parity][y] & inside[parity];
      vector_code.merge_columns({copy[0].data(), copy[1].data()});
      const int x = layout_.first_column(strip) - box.left;
      for (int y = top; y < bottom; ++y) {
        add_bits_at(target[y], x, copy[0][y]);
        add_bits_at(target[y], x + 64, copy[1][y]);
      }
    }
  }
  return board;
}

Box Strips::bounds(const PatchSet& occupied) const {
  Box bounds;
  occupied.each_run(occupied, [&](PatchRun run) {
    const int first = run.first * patch_rows;
    for (int parity = 0; parity < 2; ++parity) {
      const std::span words(rows(run.strip, first)[parity], static_cast<std::size_t>(run.count * patch_rows));
      Word any = 0;
      for (const Word word : words) any |= word;
      if (any == 0) continue;
      const auto is_lit = [](Word word) { return word != 0; };
      const int x = layout_.first_column(run.strip) + parity;
      bounds = bounds.joined_with(
          {x + 2 * std::countr_zero(any),
           first + static_cast<int>(std::find_if(words.begin(), words.end(), is_lit) - words.begin()),
           x + 2 * (63 - std::countl_zero(any)) + 1,
           first + static_cast<int>(words.rend() - std::find_if(words.rbegin(), words.rend(), is_lit))});
    }
  });
  return bounds;
}

void Strips::turn_on(Point light) {
  const BitPlace place = place_of(light.x, layout_);
  *rows(place.strip, light.y)[place.parity] |= Word{1} << place.bit;
}

void Strips::wrap_round(Box board) {
  std::vector<Move> moves;
  for (int i = 0; i < 2 * halo; ++i) {
    const int x = i < halo ? board.left - 1 - i : board.right + i - halo;
    const BitPlace from = place_of(wrapped(x, board.left, board.right), layout_);
    const BitPlace to = place_of(x, layout_);
    auto same = std::ranges::find_if(moves, [&](const Move& move) {
      return move.from.strip == from.strip && move.to.strip == to.strip && move.from.parity == from.parity &&
             move.to.parity == to.parity && move.to.bit - move.from.bit == to.bit - from.bit;
    });
    if (same == moves.end()) same = moves.insert(same, {from, to, 0});
    same->mask |= Word{1} << to.bit;
  }
  for (const auto [from, to, mask] : moves) {
    const Word* const source = rows(from.strip, 0)[from.parity];
    Word* const target = rows(to.strip, 0)[to.parity];
    const int up = std::max(to.bit - from.bit, 0);
    const int down = std::max(from.bit - to.bit, 0);
    for (int y = board.top; y < board.bottom; ++y)
      target[y] = (target[y] & ~mask) | (source[y] << up >> down & mask);
  }

  for (int i = 0; i < 2 * halo; ++i) {
    const int y = i < halo ? board.top - 1 - i : board.bottom + i - halo;
    const int source = wrapped(y, board.top, board.bottom);
    for (int strip = 0; strip < layout_.strips; ++strip)
      for (Word* const words : rows(strip, 0)) words[y] = words[source];
  }
}

}  // namespace gridlight::lights
