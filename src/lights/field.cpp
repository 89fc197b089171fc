#include "lights/field.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <limits>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "lights/paired_runs.hpp"

namespace gridlight::lights {
namespace {

/// Threads are worth waking for a pass of this many patches, and worth starting after this many in all.
constexpr int patches_for_threads = 64;
constexpr std::uint64_t patches_before_threads = 1000;

/// What lies beside the first slab and the last.
alignas(64) constexpr std::array<Word, patches_per_chunk * patch_rows + 2 * halo_rows> dark_slab{};

StuckLight stuck_at(int column, int row) { return {row, column % 2, Word{1} << column / 2}; }

Point border_of(Edges edges, Size size) {
  if (edges == Edges::dead) return {};
  if (edges == Edges::wrap) return {halo, halo};
  // In proportion, so that a growing pattern moves house only now and then.
  return {3 * owned_columns + size.width / 4, 4 * patch_rows + size.height / 4};
}

}  // namespace

Field::Field(const Setup& setup, const Snapshot& start)
    : rule_(setup.rule),
      edges_(setup.edges),
      board_(Box::at(border_of(edges_, start.board.size()), start.board.size())),
      layout_({board_.right + board_.left, board_.bottom + board_.top}),
      left_(start.left - board_.left),
      top_(start.top - board_.top),
      now_(layout_),
      next_(layout_),
      stuck_(setup.stuck.empty() ? 0 : layout_.slabs),
      all_(layout_.no_patches()),
      rim_(all_),
      occupied_(all_),
      awake_(all_) {
  setup.validate();
  assert(edges_ == Edges::open || start.board.size() == setup.board.size());
  const auto [width, height] = layout_.size;
  layout_.add_patches_over({0, 0, width, height}, all_);
  if (edges_ != Edges::dead) {
    constexpr int thickness = 2 * halo;
    for (const Box side : {Box{0, 0, width, thickness}, Box{0, height - thickness, width, height},
                           Box{0, 0, thickness, height}, Box{width - thickness, 0, width, height}})
      layout_.add_patches_over(side, rim_);
  }
  now_.load(start.board, board_.corner(), occupied_);

  const Size size = board_.size();
  const Point reach =
      edges_ == Edges::wrap ? Point{divide_up(halo, size.width), divide_up(halo, size.height)} : Point{};
  for (const Point light : setup.stuck)
    for (int j = -reach.y; j <= reach.y; ++j)
      for (int i = -reach.x; i <= reach.x; ++i)
        add_stuck({static_cast<int>(light.x - left_) + i * size.width,
                   static_cast<int>(light.y - top_) + j * size.height});
  for (auto& lights : stuck_) std::ranges::sort(lights, {}, &StuckLight::row);
}

void Field::add_stuck(Point light) {
  if (!layout_.size.contains(light)) return;
  now_.turn_on(light);
  const int home = light.x / layout_.owned;
  occupied_.add(home, light.y / patch_rows, 1);
  for (int slab = std::max(home - 1, 0); slab < std::min(home + 2, layout_.slabs); ++slab)
    if (const int column = light.x - layout_.first_column(slab); column >= 0 && column < slab_columns)
      stuck_[slab].push_back(stuck_at(column, light.y));
}

void Field::wake_round_lights() {
  if (rule_.lights_the_void()) return awake_.add_all(all_);
  occupied_.each_range(all_, [&](PatchRange range) {
    for (int slab = range.slab - 1; slab <= range.slab + 1; ++slab)
      awake_.add(slab, range.first - 1, low_bits(range.count + 2));
  });
}

Chunk Field::chunk_of(PatchRange patches) {
  const int row = patches.first * patch_rows;
  const int rows = std::min(patches.count * patch_rows, layout_.size.height - row);
  std::span<const StuckLight> stuck;
  if (!stuck_.empty()) {
    const auto& lights = stuck_[patches.slab];
    stuck = {std::ranges::lower_bound(lights, row - halo, {}, &StuckLight::row),
             std::ranges::lower_bound(lights, row + rows + halo, {}, &StuckLight::row)};
  }
  const Slabs& now = now_;
  const auto rows_of = [&](int slab) {
    const Word* const dark = &dark_slab[halo_rows];
    return slab >= 0 && slab < layout_.slabs ? now.rows(slab, row) : ByParity<const Word*>{dark, dark};
  };
  return {.left = rows_of(patches.slab - 1),
          .own = rows_of(patches.slab),
          .right = rows_of(patches.slab + 1),
          .out = next_.rows(patches.slab, row),
          .first_row = row,
          .rows = rows,
          .board_rows = layout_.size.height,
          .on_board = layout_.columns(patches.slab, 0, layout_.size.width),
          .owned = low_bits(64 - layout_.margin / 2) & ~low_bits(layout_.margin / 2),
          .stuck = stuck};
}

void Field::note(PatchRange patches, const Changes& changes) {
  occupied_.assign(patches, changes.occupied);
  const auto wake = [&](int slab, unsigned changed) {
    awake_.add(slab, patches.first - 1,
               (changed & changes.top) | changed << 1 | (changed & changes.bottom) << 2);
  };
  wake(patches.slab - 1, changes.left);
  wake(patches.slab, changes.anywhere);
  wake(patches.slab + 1, changes.right);
}

int Field::longest_pass() const {
  return is_one_chunk(edges_, layout_.size) ? std::numeric_limits<int>::max() : halo;
}

std::array<std::uint64_t, 2> Field::count_paired_runs(const std::array<Point, 4>& corners, int steps) {
  assert(is_one_chunk(edges_, layout_.size) && stuck_.empty());
  std::array<StuckLight, 4> stuck{};
  std::ranges::transform(corners, stuck.begin(), [](Point light) { return stuck_at(light.x, light.y); });
  Chunk chunk = chunk_of({0, 0, layout_.patches_per_slab});
  chunk.stuck = stuck;
  return lights::count_paired_runs(chunk, rule_, steps);
}

void Field::pass(int steps, const Job& job) {
  assert(steps >= 1 && steps <= longest_pass());
  // What is still every 12 steps need not be still every 5.
  if (steps != last_steps_) wake_round_lights();
  if (steps > halo) awake_.add_all(all_);
  if (edges_ == Edges::wrap && occupied_.overlaps(rim_)) {
    now_.wrap_round(board_);
    awake_.add_all(rim_);
  }

  ranges_.clear();
  int patches = 0;
  awake_.each_range(all_, [&](PatchRange range) {
    ranges_.emplace_back(range, Changes{});
    patches += range.count;
  });
  patches_stepped_ += patches;
  const bool wants_threads = patches >= patches_for_threads && patches_stepped_ >= patches_before_threads;
  parallel_for(ranges_.size(), wants_threads ? job.threads() : 1,
               [&, advance = kernel().advance](std::size_t i) {
                 if (!job.stopped()) ranges_[i].second = advance(chunk_of(ranges_[i].first), rule_, steps);
               });
  job.check();

  std::swap(now_, next_);
  last_steps_ = steps;
  awake_.clear();
  for (const auto& [range, changes] : ranges_) note(range, changes);
}

void Field::move_by(std::int64_t x, std::int64_t y) {
  left_ += x;
  top_ += y;
}

template <class Visit>
void Field::each_lit_words(Visit visit) const {
  const Box box = edges_ == Edges::open ? Box::at({}, layout_.size) : board_;
  occupied_.each_range(all_, [&](PatchRange range) {
    const int top = std::max(range.first * patch_rows, box.top);
    const int bottom = std::min((range.first + range.count) * patch_rows, box.bottom);
    const ByParity<Word> inside = layout_.columns(range.slab, box.left, box.right);
    for (int parity = 0; parity < 2 && top < bottom; ++parity)
      visit(std::span(now_.rows(range.slab, top)[parity], static_cast<std::size_t>(bottom - top)),
            inside[parity]);
  });
}

std::uint64_t Field::population() const {
  std::uint64_t total = 0;
  each_lit_words([&, count = kernel().count](auto rows, Word mask) { total += count(rows, mask); });
  return total;
}

Fingerprint Field::fingerprint() const {
  if (edges_ == Edges::open)
    return {population(), std::bit_cast<std::uint64_t>(now_.bounds(occupied_).size())};
  // Each word is mixed with its own place. Dark ones add nothing, so it does not matter which are visited.
  // The sum is a hash, and is meant to wrap round.
  const Word* const origin = now_.rows(0, 0)[0];
  std::uint64_t sum = 0;
  each_lit_words([&](auto rows, Word mask) {
    Word weight = static_cast<Word>(rows.data() - origin) * 2 + 1;
    for (const Word row : rows) {
      sum += ((row & mask) ^ (row & mask) >> 32) * weight;
      weight += 2;
    }
  });
  return {0, sum};
}

Snapshot Field::snapshot() const {
  const Box box = edges_ == Edges::open ? now_.bounds(occupied_) : board_;
  if (box.empty()) return {BitGrid({1, 1})};
  try {
    return {now_.extract(box, occupied_), left_ + box.left, top_ + box.top};
  } catch (const Error& error) {
    throw Outgrown(std::string("the pattern has outgrown the open board: ") + error.what() +
                   "; ask for fewer steps");
  }
}

}  // namespace gridlight::lights
