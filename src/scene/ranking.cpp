#include "scene/ranking.hpp"

#include <algorithm>
#include <cmath>

namespace gridlight::scene {

Ranking::Ranking(beams::Scores scores)
    : scores_(std::move(scores)), best_entries_(scores_.best_entries()), distinct_(scores_.by_entry) {
  std::ranges::sort(distinct_);
  distinct_.erase(std::unique(distinct_.begin(), distinct_.end()), distinct_.end());
  const auto worse = static_cast<float>(distinct_.size() - 1);
  for (const std::uint32_t score : scores_.by_entry) {
    const auto below = static_cast<float>(std::ranges::lower_bound(distinct_, score) - distinct_.begin());
    ranks_.push_back(worse > 0 ? below / worse : 1);
  }
}

std::uint32_t Ranking::score_at(float rank) const {
  return distinct_[std::lround(rank * static_cast<float>(distinct_.size() - 1))];
}

beams::Entry best_of_turns(const Ranking& ranking, int first, int last) {
  const beams::Scores& scores = ranking.scores();
  beams::Entry best = beams::entry_at_turn(first, scores.floor);
  for (int turn = first + 1; turn <= last; ++turn)
    if (const beams::Entry entry = beams::entry_at_turn(turn, scores.floor);
        scores.of(entry) > scores.of(best))
      best = entry;
  return best;
}

}  // namespace gridlight::scene
