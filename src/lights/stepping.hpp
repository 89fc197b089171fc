// One step of some rows, as kernel.hpp describes it. Highway includes this once for each instruction set.
#if defined(GRIDLIGHT_STEPPING_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDLIGHT_STEPPING_HPP
#undef GRIDLIGHT_STEPPING_HPP
#else
#define GRIDLIGHT_STEPPING_HPP
#endif

#include <hwy/highway.h>

#include <algorithm>

#include "lights/kernel.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridlight::lights::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<Word, 8> words;
constexpr int lanes = static_cast<int>(hn::MaxLanes(words));
using Bits = hn::Vec<decltype(words)>;

/// A count from 0 to 3.
struct Sum {
  Bits ones;
  Bits twos;
};

HWY_INLINE Bits select(Bits condition, Bits yes, Bits no) {
#if HWY_TARGET == HWY_AVX3
  return hn::IfVecThenElse(condition, yes, no);
#else
  return no ^ (condition & (yes ^ no));
#endif
}

HWY_INLINE Sum add(Bits a, Bits b, Bits c) {
#if HWY_TARGET == HWY_AVX3
  // GCC does not find the one instruction that a majority is.
  return {hn::Xor3(a, b, c), Bits{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, 0xE8)}};
#else
  return {a ^ b ^ c, (a & b) | ((a ^ b) & c)};
#endif
}

struct Conway {
  /// The number of neighbours is low.ones + 2 * (low.twos + high.ones) + 4 * high.twos.
  HWY_INLINE static Bits next(Bits on, Sum low, Sum high) {
    return (on | low.ones) & hn::AndNot(high.twos, low.twos ^ high.ones);
  }
};

class AnyRule {
 public:
  explicit AnyRule(Rule rule) {
    for (int count = 0; count <= 8; ++count) {
      born_[count] = rule.next(false, count) ? ~Word{0} : 0;
      survives_[count] = rule.next(true, count) ? ~Word{0} : 0;
    }
  }

  HWY_INLINE Bits next(Bits on, Sum low, Sum high) const {
    const Bits twos = low.twos ^ high.ones;
    const Bits carry = low.twos & high.ones;
    const Bits below_eight =
        select(high.twos ^ carry, of_four(4, on, low.ones, twos), of_four(0, on, low.ones, twos));
    return select(high.twos & carry, outcome(8, on), below_eight);
  }

 private:
  HWY_INLINE Bits outcome(int count, Bits on) const {
    return select(on, hn::Set(words, survives_[count]), hn::Set(words, born_[count]));
  }

  HWY_INLINE Bits of_four(int first, Bits on, Bits ones, Bits twos) const {
    return select(twos, select(ones, outcome(first + 3, on), outcome(first + 2, on)),
                  select(ones, outcome(first + 1, on), outcome(first, on)));
  }

  std::array<Word, 9> born_{};
  std::array<Word, 9> survives_{};
};

/// A chunk with its halo, and a vector to spare at each end for the loads that are one row off.
struct Sheet {
  static constexpr int margin = halo_rows + 8;
  HWY_ALIGN_MAX ByParity<std::array<Word, patches_per_chunk * patch_rows + 2 * margin>> storage;

  Word* rows(int parity) { return storage[parity].data() + margin; }
};

/// One parity of some rows.
struct Column {
  Bits on;
  Sum above_and_below;
  Sum all_three;
};

/// Keeps a value in a register. GCC would load it again for each use, and a load across two cache lines is
/// the dearest thing in the loop.
HWY_INLINE Bits pinned(Bits bits) {
#if HWY_TARGET <= HWY_AVX2
  asm("" : "+v"(bits.raw));
#endif
  return bits;
}

HWY_INLINE Column load_column(const Word* row) {
  const Bits above = pinned(hn::LoadU(words, row - 1));
  const Bits on = pinned(hn::Load(words, row));
  const Bits below = pinned(hn::LoadU(words, row + 1));
  const Sum outer = {pinned(above ^ below), above & below};
  return {on, outer, {outer.ones ^ on, hn::OrAnd(outer.twos, outer.ones, on)}};
}

template <class Logic>
HWY_INLINE Bits next_of(const Logic& logic, const Column& own, Sum beside, Sum shifted) {
  return logic.next(own.on, add(own.above_and_below.ones, beside.ones, shifted.ones),
                    add(own.above_and_below.twos, beside.twos, shifted.twos));
}

/// What must be put right after each step. In the middle of a board that is nothing.
enum class Guard { nothing, edges, edges_and_stuck };

template <Guard Guarded, class Logic>
HWY_INLINE void step_rows(const Logic& logic, Sheet& from, Sheet& to, Sheet& stuck, int top, int bottom,
                          Bits keep_even, Bits keep_odd) {
  for (int y = top; y < bottom; y += lanes) {
    const Column even = load_column(from.rows(0) + y);
    const Column odd = load_column(from.rows(1) + y);
    Bits next_even = next_of(logic, even, odd.all_three,
                             {hn::ShiftLeft<1>(odd.all_three.ones), hn::ShiftLeft<1>(odd.all_three.twos)});
    Bits next_odd = next_of(logic, odd, even.all_three,
                            {hn::ShiftRight<1>(even.all_three.ones), hn::ShiftRight<1>(even.all_three.twos)});
    if constexpr (Guarded == Guard::edges) {
      next_even = next_even & keep_even;
      next_odd = next_odd & keep_odd;
    } else if constexpr (Guarded == Guard::edges_and_stuck) {
      next_even = hn::OrAnd(hn::Load(words, stuck.rows(0) + y), next_even, keep_even);
      next_odd = hn::OrAnd(hn::Load(words, stuck.rows(1) + y), next_odd, keep_odd);
    }
    hn::Store(next_even, words, to.rows(0) + y);
    hn::Store(next_odd, words, to.rows(1) + y);
  }
}

/// Fills `first` with the chunk and its halo, and clears what no step writes.
HWY_INLINE void load_chunk(const Chunk& chunk, int rows, Sheet& first, Sheet& second) {
  constexpr int shift = owned_columns / 2;
  const Bits dark = hn::Zero(words);
  for (int parity = 0; parity < 2; ++parity) {
    const Word* const left = chunk.left[parity];
    const Word* const own = chunk.own[parity];
    const Word* const right = chunk.right[parity];
    for (int y = -halo_rows; y < rows + halo_rows; y += lanes) {
      const Bits whole = hn::Or3(hn::ShiftRight<shift>(hn::Load(words, left + y)), hn::Load(words, own + y),
                                 hn::ShiftLeft<shift>(hn::Load(words, right + y)));
      hn::Store(whole, words, first.rows(parity) + y);
    }
    for (Sheet* sheet : {&first, &second}) {
      hn::Store(dark, words, sheet->rows(parity) - halo_rows - lanes);
      hn::Store(dark, words, sheet->rows(parity) + rows + halo_rows);
    }
    for (int y = 0; y < halo_rows; y += lanes) {
      hn::Store(dark, words, second.rows(parity) - halo_rows + y);
      hn::Store(dark, words, second.rows(parity) + rows + y);
    }
  }
}

HWY_INLINE void load_stuck(const Chunk& chunk, int rows, Sheet& stuck) {
  for (int parity = 0; parity < 2; ++parity)
    for (int y = -halo_rows; y < rows + halo_rows; y += lanes)
      hn::Store(hn::Zero(words), words, stuck.rows(parity) + y);
  for (const StuckLight& light : chunk.stuck)
    stuck.rows(light.parity)[light.row - chunk.first_row] |= light.bit;
}

/// Where the board ends, for the rows of a chunk.
class Edge {
 public:
  HWY_INLINE explicit Edge(const Chunk& chunk)
      : keep_even_(hn::Set(words, chunk.on_board[0])),
        keep_odd_(hn::Set(words, chunk.on_board[1])),
        rows_(chunk.board_rows - chunk.first_row),
        ragged_row_(rows_ / lanes * lanes),
        ragged_(hn::VecFromMask(words, hn::FirstN(words, rows_ - ragged_row_))) {}

  /// Steps those of the rows from `top` up to `bottom` that are on the board.
  template <Guard Guarded, class Logic>
  HWY_INLINE void step(const Logic& logic, Sheet& from, Sheet& to, Sheet& stuck, int top, int bottom) const {
    step_rows<Guarded>(logic, from, to, stuck, top, std::min(bottom, ragged_row_), keep_even_, keep_odd_);
    if (ragged_row_ < std::min(bottom, rows_))
      step_rows<std::max(Guarded, Guard::edges)>(logic, from, to, stuck, ragged_row_, ragged_row_ + 1,
                                                 keep_even_ & ragged_, keep_odd_ & ragged_);
  }

 private:
  Bits keep_even_;
  Bits keep_odd_;
  int rows_;
  int ragged_row_;
  Bits ragged_;
};

inline std::uint64_t count(std::span<const Word> rows, Word mask) {
  Bits totals = hn::Zero(words);
  std::size_t y = 0;
  for (; y + lanes <= rows.size(); y += lanes)
    totals = totals + hn::PopulationCount(hn::LoadU(words, &rows[y]) & hn::Set(words, mask));
  std::uint64_t total = hn::GetLane(hn::SumOfLanes(words, totals));
  for (; y < rows.size(); ++y) total += __builtin_popcountll(rows[y] & mask);
  return total;
}

}  // namespace gridlight::lights::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
