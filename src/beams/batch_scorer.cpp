#include "beams/batch_scorer.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <new>
#include <utility>

#include "base/parallel.hpp"

namespace gridlight::beams {
namespace {

constexpr std::size_t batch_size = 512;
constexpr int count_digits = 32;
/// Pairs are added 2^fold_depth at a time, and only then is a carry passed up all the digits.
constexpr int fold_depth = 5;
constexpr std::size_t fold_size = 1 << fold_depth;
constexpr std::size_t mask_memory = std::size_t{2} << 30;

using Mask = std::bitset<batch_size>;
using Group = std::uint32_t;
using Pair = std::array<Group, 2>;

constexpr Group dark = 0;

struct Groups {
  Buffer<Group> of_component;
  Group count = 1;
  std::vector<Pair> arrows;  ///< upstream ones first
};

Groups form_groups(const StrandGraph& graph, std::span<const std::uint32_t> sources, const Job& job) {
  Groups groups{{graph.component_count(), Fill::zero}, 1, {}};
  Buffer<Group>& group = groups.of_component;
  constexpr Group of_its_own = ~Group{0};
  for (const std::uint32_t source : sources) group[source] = of_its_own;
  graph.each_arrow_downstream(job, [&](std::uint32_t from, std::uint32_t to) {
    if (group[from] == of_its_own) group[from] = groups.count++;
    if (group[from] == dark || to == 0 || group[to] == group[from]) return;
    group[to] = group[to] == dark ? group[from] : of_its_own;
  });
  graph.each_arrow_downstream(job, [&](std::uint32_t from, std::uint32_t to) {
    const Pair arrow = {group[from], group[to]};
    if (arrow[0] == dark || to == 0 || arrow[0] == arrow[1]) return;
    if (groups.arrows.empty() || groups.arrows.back() != arrow) groups.arrows.push_back(arrow);
  });
  return groups;
}

/// The factor is 2^64 over the golden ratio. The product wraps round, and its top bits depend on all of
/// `key`.
constexpr std::uint64_t fibonacci_hash(std::uint64_t key, int bits) {
  return key * 0x9E3779B97F4A7C15 >> (64 - bits);
}

/// List k holds the pairs whose number of tiles has binary digit k set.
using PairsByDigit = std::array<std::vector<Pair>, count_digits>;

PairsByDigit count_tiles_by_pair(const StrandGraph& graph, const Buffer<Group>& group, const Job& job) {
  const SpotLayout& layout = graph.layout;
  // An odd pitch keeps the tiles of a column from competing for one set of the cache.
  const std::size_t pitch = (layout.floor.width + 2) | 1;
  const auto index_of = [&](Spot spot) { return (spot >> layout.shift) * pitch + spot % layout.stride(); };
  Buffer<Pair> tiles(pitch * (layout.floor.height + 2), Fill::zero);
  graph.each_segment(
      job, [&](std::uint32_t component) { return group[component] != dark; },
      [&](Segment segment, std::uint32_t component) {
        const Group lit = group[component];
        const std::size_t end = index_of(segment.to);
        std::size_t at = index_of(segment.from);
        // As that of the segment, it wraps round for left and up.
        const std::size_t increment = index_of(segment.from + segment.increment(layout.stride())) - at;
        for (; at != end; at += increment)
          tiles[at][tiles[at][0] == dark || tiles[at][0] == lit ? 0 : 1] = lit;
      });

  // A small table merges repeats. When two pairs collide the older moves on to the lists, and may come again.
  struct Tally {
    Pair pair;
    std::uint32_t tiles;
  };
  constexpr int table_bits = 15;
  std::vector<Tally> table(std::size_t{1} << table_bits);
  PairsByDigit pairs;
  const auto flush = [&](const Tally& tally) {
    if (tally.pair[0] == dark) return;
    for (std::uint32_t rest = tally.tiles; rest != 0; rest &= rest - 1)
      pairs[std::countr_zero(rest)].push_back(tally.pair);
  };
  for (int y = 0; y < layout.floor.height; ++y) {
    job.report(y, layout.floor.height);
    for (const Pair pair : std::span(&tiles[index_of(layout.spot(0, y))], layout.floor.width)) {
      const auto key = std::bit_cast<std::uint64_t>(pair);
      Tally& tally = table[fibonacci_hash(key, table_bits)];
      if (std::bit_cast<std::uint64_t>(tally.pair) != key) flush(std::exchange(tally, {pair, 0}));
      ++tally.tiles;
    }
  }
  std::ranges::for_each(table, flush);
  for (auto& list : pairs) list.resize(round_up(list.size(), fold_size), {dark, dark});
  return pairs;
}

/// Adds 2^Depth pairs to the lowest Depth of `digits`, and returns the carry out of those.
template <int Depth>
[[gnu::always_inline]] inline Mask fold(const Pair* pairs, const Mask* masks, Mask* digits) {
  if constexpr (Depth == 0) {
    return masks[(*pairs)[0]] | masks[(*pairs)[1]];
  } else {
    const Mask a = fold<Depth - 1>(pairs, masks, digits);
    const Mask b = fold<Depth - 1>(pairs + (1 << (Depth - 1)), masks, digits);
    Mask& digit = digits[Depth - 1];
    const Mask carry = (a & b) | ((a ^ b) & digit);
    digit ^= a ^ b;
    return carry;
  }
}

void score_batch(const Groups& groups, const PairsByDigit& pairs, std::span<const std::uint32_t> sources,
                 Buffer<Mask>& masks, std::uint32_t* scores, const Job& job) {
  std::ranges::fill(masks, Mask{});
  for (std::size_t i = 0; i < sources.size(); ++i) masks[groups.of_component[sources[i]]].set(i);
  for (const auto [from, to] : groups.arrows) {
    if (job.stopped()) return;
    masks[to] |= masks[from];
  }

  std::array<Mask, count_digits + fold_depth> digits{};
  for (int digit = 0; digit < count_digits; ++digit) {
    for (std::size_t at = 0; at < pairs[digit].size() && !job.stopped(); at += fold_size) {
      // The masks lie in the order of the graph and the pairs in that of the floor, so each is a cache miss.
      for (std::size_t next = at + fold_size; next < std::min(at + 2 * fold_size, pairs[digit].size());
           ++next)
        for (const Group group : pairs[digit][next]) __builtin_prefetch(&masks[group]);
      Mask carry = fold<fold_depth>(&pairs[digit][at], masks.data(), &digits[digit]);
      // A half adder: the digit takes the sum, and the carry goes on where the digit was set before. With a
      // named copy of the digit, GCC makes this whole function slower.
      for (int above = digit + fold_depth; carry.any(); ++above)
        carry &= std::exchange(digits[above], digits[above] ^ carry);
    }
  }
  for (std::size_t i = 0; i < sources.size(); ++i)
    for (int digit = 0; digit < count_digits; ++digit) scores[i] |= (digits[digit][i] ? 1U : 0U) << digit;
}

/// For as many of `threads` as there is memory for, and at least one.
std::vector<Buffer<Mask>> masks_by_thread(Group groups, std::size_t threads) {
  const std::size_t affordable = mask_memory / (groups * sizeof(Mask));
  std::vector<Buffer<Mask>> masks;
  try {
    do {
      masks.emplace_back(groups, Fill::none);
    } while (masks.size() < std::min(threads, affordable));
  } catch (const std::bad_alloc&) {
    if (masks.empty()) throw;
  }
  return masks;
}

}  // namespace

std::vector<std::uint32_t> score_in_batches(const StrandGraph& graph,
                                            std::span<const std::uint32_t> components, const Job& job) {
  const Groups groups = form_groups(graph, components, job);
  const PairsByDigit pairs = count_tiles_by_pair(graph, groups.of_component, job.part(0, 0.3));

  const std::size_t batches = divide_up(components.size(), batch_size);
  std::vector<std::uint32_t> scores(components.size());
  std::vector<Buffer<Mask>> masks =
      masks_by_thread(groups.count, std::min<std::size_t>(job.threads(), batches));
  const std::size_t threads = masks.size();
  for (std::size_t round = 0; round < batches; round += threads) {
    const std::size_t end = std::min(round + threads, batches);
    parallel_for(end - round, job.threads(), [&](std::size_t i) {
      const std::size_t first = (round + i) * batch_size;
      const auto sources = components.subspan(first, std::min(batch_size, components.size() - first));
      score_batch(groups, pairs, sources, masks[i], &scores[first], job);
    });
    job.part(0.3, 1).report(end, batches);
  }
  return scores;
}

}  // namespace gridlight::beams
