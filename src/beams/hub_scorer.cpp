#include "beams/hub_scorer.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace gridlight::beams {
namespace {

constexpr std::uint64_t bit_of(Spot spot) { return std::uint64_t{1} << (spot % 64); }

/// Each bit becomes the XOR of itself and all below it.
constexpr std::uint64_t prefix_xor(std::uint64_t bits) {
  for (int shift = 1; shift < 64; shift *= 2) bits ^= bits << shift;
  return bits;
}

/// 0 - 1 wraps round to all ones.
constexpr std::uint64_t top_bit_everywhere(std::uint64_t bits) { return 0 - (bits >> 63); }

std::size_t words_of(const SpotLayout& layout) { return layout.stride() / 64 * (layout.floor.height + 2UL); }

}  // namespace

HubScorer::HubScorer(const StrandGraph& graph, const Job& job)
    : graph_(graph),
      job_(job),
      reach_(graph.component_count(), Fill::none),
      lit_by_hub_(words_of(graph.layout), Fill::zero),
      lit_by_nothing_(words_of(graph.layout), Fill::zero),
      fresh_(graph.layout.floor.area() + 1, Fill::none) {
  measure_reach();
  paint_hub();
}

void HubScorer::measure_reach() {
  const auto tiles = static_cast<std::uint32_t>(graph_.layout.floor.area());
  std::uint32_t hub = 0;
  for (std::uint32_t id = 0; id < reach_.size(); ++id) {
    const std::uint32_t length = graph_.components[id].length;
    reach_[id] = {length, length, 0, false, false};
    if (length > graph_.components[hub].length) hub = id;
  }
  reach_[hub].feeds_hub = reach_[hub].lit_by_hub = true;

  graph_.each_arrow_downstream(
      job_, [&](std::uint32_t from, std::uint32_t to) { reach_[to].lit_by_hub |= reach_[from].lit_by_hub; });
  graph_.each_arrow_upstream(job_, [&](std::uint32_t from, std::uint32_t to) {
    // Component 0 adds nothing, which spares a branch that cannot be predicted.
    const Reach& target = reach_[to == from ? 0 : to];
    Reach& source = reach_[from];
    source.length = std::min(source.length + target.length, tiles);
    source.length_beside_hub =
        source.lit_by_hub ? 0 : std::min(source.length_beside_hub + target.length_beside_hub, tiles);
    source.feeds_hub |= target.feeds_hub;
  });
}

void HubScorer::paint_hub() {
  const SpotLayout& layout = graph_.layout;
  const Spot stride = layout.stride();
  // The two maps first hold the ends of the hub's segments, along rows and along columns.
  const std::array<std::uint64_t*, 2> ends = {lit_by_hub_.data(), lit_by_nothing_.data()};
  graph_.each_segment(
      job_, [&](std::uint32_t component) { return reach_[component].lit_by_hub; },
      [&](Segment segment, std::uint32_t /*component*/) {
        std::uint64_t* const map = ends[(segment.from ^ segment.to) >= stride ? 1 : 0];
        map[segment.from / 64] ^= bit_of(segment.from);
        map[segment.to / 64] ^= bit_of(segment.to);
      });

  const int words = divide_up(layout.floor.width + 2, 64);
  std::vector<std::uint64_t> vertical(words);
  for (int row = 0; row < layout.floor.height + 2; ++row) {
    job_.check();
    const bool is_floor = row >= 1 && row <= layout.floor.height;
    std::uint64_t carry = 0;
    for (int word = 0; word < words; ++word) {
      const std::size_t at = std::size_t{stride} / 64 * row + word;
      const std::uint64_t horizontal = prefix_xor(ends[0][at]) ^ carry;
      carry = top_bit_everywhere(horizontal);
      vertical[word] ^= ends[1][at];
      const std::uint64_t lit = horizontal | vertical[word] | ends[0][at] | ends[1][at];
      const std::uint64_t tiles =
          is_floor ? low_bits(layout.floor.width + 1 - 64 * word) & ~low_bits(1 - 64 * word) : 0;
      hub_tiles_ += std::popcount(lit & tiles);
      lit_by_hub_[at] = lit | ~tiles;
      lit_by_nothing_[at] = ~tiles;
    }
  }
}

void HubScorer::walk(std::uint32_t strand, std::uint64_t* lit) {
  const Spot stride = graph_.layout.stride();
  Spot* const fresh = fresh_.data();
  std::uint32_t count = fresh_count_;
  for (const Segment segment : graph_.segments_of(strand)) {
    job_.check();
    const Spot increment = segment.increment(stride);
    for (Spot spot = segment.from; spot != segment.to; spot += increment) {
      const std::uint64_t word = lit[spot / 64];
      lit[spot / 64] = word | bit_of(spot);
      fresh[count] = spot;
      count += (word & bit_of(spot)) == 0 ? 1 : 0;
    }
  }
  fresh_count_ = count;
  work_ += graph_.strands[strand].length;
}

std::uint32_t HubScorer::score(std::uint32_t component) {
  const bool feeds_hub = reach_[component].feeds_hub;
  std::uint64_t* const lit = feeds_hub ? lit_by_hub_.data() : lit_by_nothing_.data();
  ++walks_;
  const auto visit = [&](std::uint32_t id) {
    Reach& reach = reach_[id];
    if (id == 0 || (feeds_hub && reach.lit_by_hub) || reach.last_walk == walks_) return;
    reach.last_walk = walks_;
    pending_.push_back(id);
  };
  for (visit(component); !pending_.empty();) {
    const std::uint32_t id = pending_.back();
    pending_.pop_back();
    for (const std::uint32_t strand : graph_.members_of(id)) {
      walk(strand, lit);
      for (const std::uint32_t target : graph_.strands[strand].arrows)
        visit(graph_.strands[target].component);
    }
  }
  for (const Spot spot : std::span(fresh_.data(), fresh_count_)) lit[spot / 64] ^= bit_of(spot);
  return (feeds_hub ? hub_tiles_ : 0) + std::exchange(fresh_count_, 0);
}

}  // namespace gridlight::beams
