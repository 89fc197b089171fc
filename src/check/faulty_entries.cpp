#include "check/faulty_entries.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include "check/beam_walker.hpp"

namespace gridlight::check {
namespace {

/// Up to this many tiles times entries, which is a square of 200, no entry is left untried.
constexpr std::int64_t small_floor = std::int64_t{1} << 25;

/// On a larger one, a fault may always make the first many moves. Over the second it is given up, unless the
/// floor is huge.
constexpr std::uint64_t free_moves = std::uint64_t{1} << 21;
constexpr std::uint64_t most_moves = std::uint64_t{1} << 28;

bool only_loses_light(const BeamFault& fault) {
  return !fault.ignores_first_tile && !fault.swaps_mirrors && !fault.wraps_negative &&
         !fault.counts_headings && !fault.counts_start && !fault.counts_exits &&
         fault.kept == BeamFault::Kept::nothing;
}

bool stops_beams_rightly(const BeamFault& fault) {
  return fault.visited == BeamFault::Visited::by_heading && !fault.joins_visited &&
         fault.most_ticks == BeamFault::no_limit && fault.most_idle_ticks == BeamFault::no_limit &&
         fault.kept == BeamFault::Kept::nothing;
}

/// Whether `sought` lies more than seven standard deviations above the good ones of `scores`.
bool is_out_of_reach(std::vector<std::uint64_t> scores, std::uint64_t sought) {
  constexpr std::size_t sample = 16;
  const std::uint64_t best = std::ranges::max(scores);
  std::erase_if(scores, [&](std::uint64_t score) { return score < best / 2; });
  if (scores.size() < sample) return false;
  const auto count = static_cast<double>(scores.size());
  const double mean = std::accumulate(scores.begin(), scores.end(), 0.0) / count;
  double squares = 0;
  for (const std::uint64_t score : scores) squares += std::pow(static_cast<double>(score) - mean, 2);
  return static_cast<double>(sought) > mean + 7 * std::sqrt(squares / (count - 1));
}

class Search {
 public:
  Search(const beams::Floor& floor, const BeamFault& fault, std::uint64_t sought, const Job& job)
      : tiles_(floor.size().area()), fault_(fault), sought_(sought), job_(job), walker_(floor, fault) {}

  const FaultyAnswer& best() const { return best_; }

  /// The least score that would still matter.
  std::uint64_t needed() const { return std::max(sought_, best_.value + 1); }

  void try_entry(beams::Entry entry) {
    // An entry that adds much may make a better companion.
    if (together_ && together_->walk(entry, job_) < std::min(needed(), much_more_than(companion_score_)))
      return;
    const std::uint64_t score = walker_.walk(entry, job_, sought_);
    if (score > best_.value) best_ = {score, entry};
    if (!stops_beams_rightly(fault_)) {
      scores_.push_back(score);
    } else if (score < sought_ && score >= much_more_than(companion_score_)) {
      together_.emplace(walker_).keep_last_walk();
      companion_score_ = score;
    }
  }

  bool is_worth_going_on() {
    const std::uint64_t moves = walker_.moves() + (together_ ? together_->moves() : 0);
    if (moves > std::max(most_moves, 16 * tiles_)) return false;
    if (scores_.empty() || moves < std::max({next_look_, free_moves, 4 * tiles_})) return true;
    next_look_ = moves + tiles_;
    return fault_.kept != BeamFault::Kept::nothing || !is_out_of_reach(scores_, sought_);
  }

 private:
  static std::uint64_t much_more_than(std::uint64_t score) { return score + score / 4 + 1; }

  std::uint64_t tiles_;
  BeamFault fault_;
  std::uint64_t sought_;
  Job job_;
  BeamWalker walker_;
  FaultyAnswer best_;

  std::optional<BeamWalker> together_;  ///< starts with the light of a good entry, the companion
  std::uint64_t companion_score_ = 0;

  std::vector<std::uint64_t> scores_;
  std::uint64_t next_look_ = 0;
};

FaultyAnswer walk_all(const beams::Floor& floor, const BeamFault& fault,
                      const std::vector<beams::Entry>& entries, const Job& job) {
  BeamWalker walker(floor, fault);
  FaultyAnswer best;
  for (const beams::Entry entry : entries)
    if (const std::uint64_t score = walker.walk(entry, job); score > best.value) best = {score, entry};
  return best;
}

}  // namespace

FaultyAnswer best_of_entries(const beams::Floor& floor, const BeamFault& fault,
                             std::vector<beams::Entry> entries, const beams::Scores& right,
                             std::optional<std::uint64_t> sought, const Job& job) {
  std::erase_if(entries,
                [&](beams::Entry entry) { return fault.skips_side[static_cast<std::size_t>(entry.side)]; });
  if (!sought) return walk_all(floor, fault, entries, job);

  const auto may_reach = [&](beams::Entry entry, std::uint64_t score) {
    return !only_loses_light(fault) || right.of(entry) >= score;
  };
  std::erase_if(entries, [&](beams::Entry entry) { return !may_reach(entry, *sought); });
  if (entries.empty()) return {};

  const bool is_large = floor.size().area() * beams::entry_count(floor.size()) > small_floor;
  if (is_large && fault.kept == BeamFault::Kept::nothing) std::ranges::shuffle(entries, std::minstd_rand());

  Search search(floor, fault, *sought, job);
  for (std::size_t i = 0; i < entries.size() && search.best().value <= *sought; ++i) {
    job.report(i, entries.size());
    if (is_large && !search.is_worth_going_on()) {
      if (search.best().value == *sought) break;
      throw TooLong();
    }
    if (may_reach(entries[i], search.needed())) search.try_entry(entries[i]);
  }
  return search.best();
}

}  // namespace gridlight::check
