#pragma once

#include <cstdint>
#include <vector>

#include "beams/scores.hpp"

namespace gridlight::scene {

/// Every entry's score, and a scale for them. Most scores huddle near zero or just under the best, so the
/// scale goes by rank among the different scores, which spreads both.
class Ranking {
 public:
  explicit Ranking(beams::Scores scores);

  const beams::Scores& scores() const { return scores_; }
  const std::vector<beams::Entry>& best_entries() const { return best_entries_; }
  std::uint32_t best() const { return distinct_.back(); }

  /// From 0 for the worst score to 1 for the best.
  float rank_of(beams::Entry entry) const { return ranks_[number_of(entry, scores_.floor)]; }
  std::uint32_t score_at(float rank) const;

 private:
  beams::Scores scores_;
  std::vector<beams::Entry> best_entries_;
  std::vector<std::uint32_t> distinct_;
  std::vector<float> ranks_;
};

/// The first of the best entries among the turns from `first` to `last`.
beams::Entry best_of_turns(const Ranking& ranking, int first, int last);

}  // namespace gridlight::scene
