#include "lights/twins.hpp"

#include <algorithm>
#include <utility>

#include "base/geometry.hpp"
#include "base/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lights/twins.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "lights/stepping.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridlight::lights::HWY_NAMESPACE {
namespace {

/// The rows from `top` up to `bottom`, in which a run with stuck lights still equals its twin without.
struct Calm {
  int top;
  int bottom;

  /// Gives up the rows that the next step could disturb, and copies those beside them that it will read.
  HWY_INLINE void prepare(Sheet& plain, Sheet& twin) {
    const auto differs = [&](int y) {
      return ((plain.rows(0)[y] ^ twin.rows(0)[y]) | (plain.rows(1)[y] ^ twin.rows(1)[y])) != 0;
    };
    const auto copy = [&](int y) HWY_ATTR {
      for (int parity = 0; parity < 2; ++parity)
        hn::Store(hn::Load(words, plain.rows(parity) + y), words, twin.rows(parity) + y);
    };
    if (top < bottom && differs(top - 1)) copy(std::exchange(top, top + lanes));
    if (top < bottom && differs(bottom)) copy(bottom -= lanes);
    if (top == bottom) return;
    copy(top);
    copy(bottom - lanes);
  }
};

template <class Logic>
std::array<std::uint64_t, 2> count_with(const Run& run, const Logic& logic, int steps) {
  const int rows = round_up(run.rows, lanes);
  std::array<Sheet, 2> plain;
  std::array<Sheet, 2> twin;
  Sheet stuck;
  load_run(run, rows, plain[0], plain[1]);
  load_run(run, rows, twin[0], twin[1]);
  load_stuck(run, rows, stuck);
  for (const StuckLight& light : run.stuck) twin[0].rows(light.parity)[light.row] |= light.bit;

  const Edge edge(run);
  Calm calm = {std::min(lanes, rows - lanes), rows - lanes};
  int now = 0;
  for (; steps-- > 0; now ^= 1) {
    calm.prepare(plain[now], twin[now]);
    edge.step<Guard::edges_and_stuck>(logic, twin[now], twin[now ^ 1], stuck, 0, calm.top);
    edge.step<Guard::edges_and_stuck>(logic, twin[now], twin[now ^ 1], stuck, calm.bottom, rows);
    edge.step<Guard::edges>(logic, plain[now], plain[now ^ 1], stuck, 0, rows);
  }

  const auto lights_in = [](Sheet& sheet, int top, int bottom) {
    return count({sheet.rows(0) + top, sheet.rows(0) + bottom}, ~Word{0}) +
           count({sheet.rows(1) + top, sheet.rows(1) + bottom}, ~Word{0});
  };
  const auto round_calm = [&](Sheet& sheet) {
    return lights_in(sheet, 0, calm.top) + lights_in(sheet, calm.bottom, rows);
  };
  const std::uint64_t shared = lights_in(plain[now], calm.top, calm.bottom);
  return {shared + round_calm(plain[now]), shared + round_calm(twin[now])};
}

std::array<std::uint64_t, 2> count_under(const Run& run, Rule rule, int steps) {
  return rule == Rule{} ? count_with(run, Conway{}, steps) : count_with(run, AnyRule(rule), steps);
}

}  // namespace
}  // namespace gridlight::lights::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridlight::lights {

std::array<std::uint64_t, 2> count_twins(const Run& run, Rule rule, int steps) {
  return pick<decltype(count_twins)>(GRIDLIGHT_BUILDS_OF(count_under))(run, rule, steps);
}

}  // namespace gridlight::lights
#endif
