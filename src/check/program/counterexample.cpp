#include "check/program/counterexample.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "check/grids/cells.hpp"
#include "check/grids/shrink.hpp"
#include "check/grids/test_grids.hpp"
#include "check/mistakes/beam_rule.hpp"

namespace gridlight::check {
namespace {

constexpr std::size_t most_cells_of_tiny = 12;

bool is_too_high(const Attempt& attempt) {
  return attempt.actual && std::cmp_greater(*attempt.actual, attempt.right);
}

/// The numbers in an error change with the grid.
std::string letters_of(std::string text) {
  std::erase_if(text, [](char c) { return !is_letter(c); });
  return text;
}

/// Never ending looks different from grid to grid: a hang, a flood or a full stack.
bool is_same_failure(const Attempt& a, const Attempt& b) {
  if (a.evidence() == endless && b.evidence() == endless) return true;
  return a.outcome == b.outcome && (a.outcome != Outcome::crash || letters_of(a.line) == letters_of(b.line));
}

/// From 0 for a grid that has nothing to do with the input's failure. Another bug often errs the other way.
int likeness(const Attempt& attempt, const Attempt& on_input) {
  if (!attempt.fails() || (attempt.outcome == Outcome::no_answer && on_input.outcome != Outcome::no_answer))
    return 0;
  if (!on_input.fails()) return 3;
  if (!is_same_failure(attempt, on_input)) return 1;
  return is_too_high(attempt) == is_too_high(on_input) ? 3 : 2;
}

bool is_tiny(const Attempt& attempt) { return bulk_of(attempt.grid).first <= most_cells_of_tiny; }

}  // namespace

const Attempt* best_failure(const Examiner& examiner) {
  const Attempt& on_input = examiner.on_input();
  const auto merit = [&](const Attempt* attempt) {
    const int alike = likeness(*attempt, on_input);
    const auto [cells, area] = bulk_of(attempt->grid);
    // Shrinking the input takes hundreds of runs, so a small grid that errs the other way is worth more.
    return std::tuple(alike >= 2, alike > 0, attempt != &on_input, alike, -static_cast<std::int64_t>(cells),
                      -area);
  };
  const Attempt* const best = std::ranges::max(examiner.attempts(), {}, merit);
  return likeness(*best, on_input) > 0 ? best : nullptr;
}

void try_test_grids(Examiner& examiner, double share) {
  // Once a grid fails the other way, only a few more are tried for one that fails the same way.
  constexpr int patience = 20;
  int last = all_test_grids - 1;
  for (int index = 0; index <= last && examiner.has_time(share); ++index) {
    const Attempt* const best = best_failure(examiner);
    const bool is_found = best != nullptr && best != &examiner.on_input();
    if (is_found && likeness(*best, examiner.on_input()) == 3 && (is_tiny(*best) || index >= tiny_test_grids))
      return;
    if (is_found && likeness(*best, examiner.on_input()) == 2) last = std::min(last, index + patience);
    examiner.attempt(test_grid(examiner.scope(), index));
  }
}

const Attempt& shrunk(Examiner& examiner, const Attempt& failure) {
  const Puzzle smallest = shrink(failure.grid, examiner.scope(), [&](const Puzzle& grid) {
    if (!examiner.has_time() && !examiner.has_tried(grid)) return Shrinking::stop;
    const Attempt& attempt = examiner.attempt(grid);
    const bool is_alike = is_same_failure(attempt, failure) && is_too_high(attempt) == is_too_high(failure);
    return is_alike ? Shrinking::keep : Shrinking::reject;
  });
  return examiner.attempt(smallest);
}

const Attempt* readable_stand_in(Examiner& examiner, const Attempt& failure) {
  constexpr std::size_t most_readable_cells = 40;
  if (bulk_of(failure.grid).first <= most_readable_cells) return nullptr;
  std::vector<const Attempt*> tiny = examiner.attempts();
  std::erase_if(tiny, [&](const Attempt* each) {
    return !is_tiny(*each) || likeness(*each, examiner.on_input()) == 0;
  });
  if (tiny.empty()) return nullptr;
  const Attempt* const least =
      std::ranges::min(tiny, {}, [](const Attempt* each) { return bulk_of(each->grid); });
  return fails_at_full_size(examiner, *least) ? least : nullptr;
}

bool fails_at_full_size(Examiner& examiner, const Attempt& failure) {
  const Size full = size_of(examiner.scope().input);
  const auto [width, height] = size_of(failure.grid);
  if (width >= full.width || height >= full.height) return true;
  // A floor's first tile stays where it is.
  const int least = kind_of(failure.grid) == Kind::beams ? 1 : 0;
  const std::array<Point, 5> cuts = {
      {{width, height}, {least, least}, {width / 2, height / 2}, {least, height}, {width, least}}};
  return std::ranges::any_of(cuts, [&](Point cut) {
    return is_same_failure(examiner.attempt(spread(failure.grid, full, cut)), failure);
  });
}

bool needs_square(Examiner& examiner) {
  if (examiner.scope().keeps_size()) return false;
  return std::ranges::any_of(std::array{Size{2, 1}, Size{1, 2}}, [&](Size shape) {
    Scope oblong = examiner.scope();
    oblong.input = resized(oblong.input, shape);
    return std::ranges::any_of(probes(oblong), [&](const Puzzle& probe) {
      const int side = size_of(probe).longer_side();
      return examiner.attempt(probe).fails() && !examiner.attempt(resized(probe, {side, side})).fails();
    });
  });
}

}  // namespace gridlight::check
