// An ordinary floor has one giant component, the *hub*, and most entries lead to it. Count what the hub
// lights once; then each such entry adds only the few tiles on its way there.
//
//     entry --> a --> b --> [ hub ] --> c --> d        score = the hub's tiles (hub, c, d)
//     \_____ walked _____/  \____ painted once ____/           + the new tiles of entry, a and b
//
// Painting flips one bit at each end of a segment, and a prefix XOR along rows and down columns fills in
// between, 64 tiles at a time. Adding up lengths along the arrows gives each entry an upper bound without
// touching a tile, which spares most walks when only the best entry is wanted.
#pragma once

#include <cstdint>
#include <vector>

#include "beams/strands.hpp"

namespace gridlight::beams {

class HubScorer {
 public:
  HubScorer(const StrandGraph& graph, const Job& job);

  std::uint32_t upper_bound(std::uint32_t component) const {
    const Reach& reach = reach_[component];
    return reach.feeds_hub ? hub_tiles_ + reach.length_beside_hub : reach.length;
  }

  /// The tiles that `component` lights.
  std::uint32_t score(std::uint32_t component);

  /// How many spots score() has walked so far.
  std::uint64_t work() const { return work_; }

 private:
  /// What a component leads to, itself included.
  struct Reach {
    std::uint32_t length;
    std::uint32_t length_beside_hub;
    std::uint32_t last_walk;
    bool feeds_hub;
    bool lit_by_hub;
  };

  void measure_reach();
  void paint_hub();
  void walk(std::uint32_t strand, std::uint64_t* lit);

  const StrandGraph& graph_;
  Job job_;
  Buffer<Reach> reach_;
  // A bit for each spot. Sentinels are set in both, so they never count as new.
  Buffer<std::uint64_t> lit_by_hub_;
  Buffer<std::uint64_t> lit_by_nothing_;
  std::uint32_t hub_tiles_ = 0;

  std::vector<std::uint32_t> pending_;
  Buffer<Spot> fresh_;  ///< what the walk in hand has lit
  std::uint32_t fresh_count_ = 0;
  std::uint32_t walks_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace gridlight::beams
