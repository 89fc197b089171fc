#include "lights/kernel.hpp"

#include <algorithm>
#include <utility>

#include "base/geometry.hpp"
#include "base/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lights/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "lights/stepping.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridlight::lights::HWY_NAMESPACE {
namespace {

HWY_INLINE unsigned any(Bits bits) { return hn::AllTrue(words, hn::Eq(bits, hn::Zero(words))) ? 0 : 1; }

HWY_INLINE Changes store_chunk(const Chunk& chunk, int rows, Sheet& sheet) {
  constexpr Word left_rim = low_bits(halo);
  constexpr Word right_rim = ~low_bits(64 - halo);
  const Bits owned = hn::Set(words, chunk.owned);
  const auto [own_even, own_odd] = chunk.own;
  const auto [out_even, out_odd] = chunk.out;
  Changes changes;
  for (int patch = 0; patch * patch_rows < rows; ++patch) {
    Bits lit = hn::Zero(words);
    static_assert(patch_rows == 4 * halo_rows);
    std::array changed = {lit, lit, lit, lit};
    for (std::size_t part = 0; part < changed.size(); ++part) {
      const int top = patch * patch_rows + static_cast<int>(part) * halo_rows;
      for (int y = top; y < std::min(top + halo_rows, rows); y += lanes) {
        const Bits even = hn::Load(words, sheet.rows(0) + y) & owned;
        const Bits odd = hn::Load(words, sheet.rows(1) + y) & owned;
        lit = hn::Or3(lit, even, odd);
        changed[part] =
            hn::Or3(changed[part], even ^ hn::Load(words, own_even + y), odd ^ hn::Load(words, own_odd + y));
        hn::Store(even, words, out_even + y);
        hn::Store(odd, words, out_odd + y);
      }
    }
    const Bits anywhere = hn::Or3(changed[0], changed[1], changed[2]) | changed[3];
    changes.occupied |= any(lit) << patch;
    changes.anywhere |= any(anywhere) << patch;
    changes.left |= any(anywhere & hn::Set(words, left_rim)) << patch;
    changes.right |= any(anywhere & hn::Set(words, right_rim)) << patch;
    changes.top |= any(changed.front()) << patch;
    changes.bottom |= any(changed.back()) << patch;
  }
  return changes;
}

template <Guard Guarded, class Logic>
Changes advance_guarded(const Chunk& chunk, const Logic& logic, int steps) {
  const int rows = round_up(chunk.rows, lanes);
  Sheet first;
  Sheet second;
  Sheet stuck;
  load_chunk(chunk, rows, first, second);
  if constexpr (Guarded == Guard::edges_and_stuck) load_stuck(chunk, rows, stuck);

  const Edge edge(chunk);
  const int rows_above = chunk.first_row;
  Sheet* from = &first;
  Sheet* to = &second;
  while (steps-- > 0) {
    // Only as much of the halo is stepped as the remaining steps can feel.
    const int reach = round_up(steps, lanes);
    edge.step<Guarded>(logic, *from, *to, stuck, -std::min(reach, rows_above), rows + reach);
    std::swap(from, to);
  }
  return store_chunk(chunk, rows, *from);
}

template <class Logic>
Changes advance_with(const Chunk& chunk, const Logic& logic, int steps) {
  if (!chunk.stuck.empty()) return advance_guarded<Guard::edges_and_stuck>(chunk, logic, steps);
  if ((chunk.on_board[0] & chunk.on_board[1]) != ~Word{0})
    return advance_guarded<Guard::edges>(chunk, logic, steps);
  return advance_guarded<Guard::nothing>(chunk, logic, steps);
}

Changes advance(const Chunk& chunk, Rule rule, int steps) {
  return rule == Rule{} ? advance_with(chunk, Conway{}, steps) : advance_with(chunk, AnyRule(rule), steps);
}

/// Exchanges the bits under `mask` with those `Distance` above them.
template <int Distance>
HWY_INLINE Bits swap_bits(Bits bits) {
  constexpr Word mask = ~Word{0} / low_bits(4 * Distance) * (low_bits(Distance) << Distance);
  const Bits differ = (hn::ShiftRight<Distance>(bits) ^ bits) & hn::Set(words, mask);
  return hn::Xor3(bits, differ, hn::ShiftLeft<Distance>(differ));
}

/// Exchanges the high half of each even word with the low half of the odd one.
HWY_INLINE void swap_halves(Bits& a, Bits& b) {
  const Bits differ = (hn::ShiftRight<32>(a) ^ b) & hn::Set(words, low_bits(32));
  a = a ^ hn::ShiftLeft<32>(differ);
  b = b ^ differ;
}

void split_columns(ByParity<Word*> patch) {
  for (int y = 0; y < patch_rows; y += lanes) {
    ByParity<Bits> row = {hn::LoadU(words, patch[0] + y), hn::LoadU(words, patch[1] + y)};
    for (Bits& bits : row) bits = swap_bits<16>(swap_bits<8>(swap_bits<4>(swap_bits<2>(swap_bits<1>(bits)))));
    swap_halves(row[0], row[1]);
    for (int parity = 0; parity < 2; ++parity) hn::StoreU(row[parity], words, patch[parity] + y);
  }
}

void merge_columns(ByParity<Word*> patch) {
  for (int y = 0; y < patch_rows; y += lanes) {
    ByParity<Bits> row = {hn::LoadU(words, patch[0] + y), hn::LoadU(words, patch[1] + y)};
    swap_halves(row[0], row[1]);
    for (Bits& bits : row) bits = swap_bits<1>(swap_bits<2>(swap_bits<4>(swap_bits<8>(swap_bits<16>(bits)))));
    for (int parity = 0; parity < 2; ++parity) hn::StoreU(row[parity], words, patch[parity] + y);
  }
}

constexpr Kernel build = {advance, split_columns, merge_columns, count};

}  // namespace
}  // namespace gridlight::lights::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridlight::lights {

const Kernel& kernel() { return *pick<const Kernel>(GRIDLIGHT_BUILDS_OF(build)); }

}  // namespace gridlight::lights
#endif
