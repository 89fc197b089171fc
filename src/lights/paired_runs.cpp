#include "lights/paired_runs.hpp"

#include <algorithm>

#include "base/geometry.hpp"
#include "base/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lights/paired_runs.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "lights/stepping.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridlight::lights::HWY_NAMESPACE {
namespace {

/// The rows from `top` up to `bottom`, in which the run with stuck lights still equals the plain one.
struct SharedRows {
  int top;
  int bottom;

  /// Gives up the rows that the next step could disturb, and copies those beside them that it will read.
  HWY_INLINE void prepare(Sheet& plain, Sheet& with_stuck) {
    const auto differs = [&](int y) {
      return ((plain.rows(0)[y] ^ with_stuck.rows(0)[y]) | (plain.rows(1)[y] ^ with_stuck.rows(1)[y])) != 0;
    };
    const auto copy = [&](int y) HWY_ATTR {
      for (int parity = 0; parity < 2; ++parity)
        hn::Store(hn::Load(words, plain.rows(parity) + y), words, with_stuck.rows(parity) + y);
    };
    // Shared rows are stepped in the plain run alone, so those that are given up need its lights first.
    if (top < bottom && differs(top - 1)) {
      copy(top);
      top += lanes;
    }
    if (top < bottom && differs(bottom)) {
      bottom -= lanes;
      copy(bottom);
    }
    if (top == bottom) return;
    copy(top);
    copy(bottom - lanes);
  }
};

template <class Logic>
std::array<std::uint64_t, 2> count_with(const Chunk& chunk, const Logic& logic, int steps) {
  const int rows = round_up(chunk.rows, lanes);
  std::array<Sheet, 2> plain;
  std::array<Sheet, 2> with_stuck;
  Sheet stuck;
  load_chunk(chunk, rows, plain[0], plain[1]);
  load_chunk(chunk, rows, with_stuck[0], with_stuck[1]);
  load_stuck(chunk, rows, stuck);
  for (const StuckLight& light : chunk.stuck) with_stuck[0].rows(light.parity)[light.row] |= light.bit;

  const Edge edge(chunk);
  SharedRows shared = {std::min(lanes, rows - lanes), rows - lanes};
  int now = 0;
  for (; steps-- > 0; now ^= 1) {
    shared.prepare(plain[now], with_stuck[now]);
    edge.step<Guard::edges_and_stuck>(logic, with_stuck[now], with_stuck[now ^ 1], stuck, 0, shared.top);
    edge.step<Guard::edges_and_stuck>(logic, with_stuck[now], with_stuck[now ^ 1], stuck, shared.bottom,
                                      rows);
    edge.step<Guard::edges>(logic, plain[now], plain[now ^ 1], stuck, 0, rows);
  }

  const auto lights_in = [](Sheet& sheet, int top, int bottom) {
    return count({sheet.rows(0) + top, sheet.rows(0) + bottom}, ~Word{0}) +
           count({sheet.rows(1) + top, sheet.rows(1) + bottom}, ~Word{0});
  };
  const auto outside_shared = [&](Sheet& sheet) {
    return lights_in(sheet, 0, shared.top) + lights_in(sheet, shared.bottom, rows);
  };
  const std::uint64_t in_both = lights_in(plain[now], shared.top, shared.bottom);
  return {in_both + outside_shared(plain[now]), in_both + outside_shared(with_stuck[now])};
}

std::array<std::uint64_t, 2> count_under(const Chunk& chunk, Rule rule, int steps) {
  return rule == Rule{} ? count_with(chunk, Conway{}, steps) : count_with(chunk, AnyRule(rule), steps);
}

}  // namespace
}  // namespace gridlight::lights::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridlight::lights {

std::array<std::uint64_t, 2> count_paired_runs(const Chunk& chunk, Rule rule, int steps) {
  return pick<decltype(count_paired_runs)>(GRIDLIGHT_BUILDS_OF(count_under))(chunk, rule, steps);
}

}  // namespace gridlight::lights
#endif
