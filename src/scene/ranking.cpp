#include "scene/ranking.hpp"

#include <algorithm>
#include <cmath>

namespace gridlight::scene {

using beams::Side;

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

beams::Entry entry_at_turn(int turn, Size floor) {
  const auto [width, height] = floor;
  if (turn < width) return {Side::top, turn};
  if (turn < width + height) return {Side::right, turn - width};
  if (turn < 2 * width + height) return {Side::bottom, 2 * width + height - 1 - turn};
  return {Side::left, 2 * (width + height) - 1 - turn};
}

int turn_of(beams::Entry entry, Size floor) {
  const auto [width, height] = floor;
  switch (entry.side) {
    case Side::top: return entry.index;
    case Side::right: return width + entry.index;
    case Side::bottom: return 2 * width + height - 1 - entry.index;
    case Side::left: break;
  }
  return 2 * (width + height) - 1 - entry.index;
}

beams::Entry best_of_turns(const Ranking& ranking, int first, int last) {
  const beams::Scores& scores = ranking.scores();
  beams::Entry best = entry_at_turn(first, scores.floor);
  for (int turn = first + 1; turn <= last; ++turn)
    if (const beams::Entry entry = entry_at_turn(turn, scores.floor); scores.of(entry) > scores.of(best))
      best = entry;
  return best;
}

}  // namespace gridlight::scene
