#include "beams/scores.hpp"

#include <algorithm>
#include <cassert>

#include "beams/batch_scorer.hpp"
#include "beams/hub_scorer.hpp"
#include "beams/strands.hpp"

namespace gridlight::beams {
namespace {

std::uint64_t default_walk_budget(Size size) {
  // Each batch visits every entry again, which is what counts on a long, thin floor.
  const std::uint64_t entries = entry_count(size);
  return size.area() + entries * entries / 512 + 100'000;
}

}  // namespace

std::uint32_t Scores::best() const { return *std::ranges::max_element(by_entry); }

std::vector<Entry> Scores::best_entries() const {
  const std::uint32_t top = best();
  std::vector<Entry> entries;
  for (int number = 0; number < entry_count(floor); ++number)
    if (by_entry[number] == top) entries.push_back(entry_numbered(number, floor));
  return entries;
}

Scores score_entries(const Floor& floor, Entry part1, Wanted wanted, const Job& job,
                     std::optional<std::uint64_t> walk_budget) {
  assert(fits(part1, floor.size()));
  const StrandGraph graph = find_strands(floor, job.part(0, 0.6));
  const std::uint64_t budget = walk_budget.value_or(default_walk_budget(floor.size()));
  HubScorer hub(graph, job);
  job.report(0.7, 1.0);

  constexpr std::uint32_t deferred_mark = ~std::uint32_t{0};
  Buffer<std::uint32_t> score_of(graph.component_count(), Fill::zero);
  std::vector<std::uint32_t> deferred;
  std::uint32_t best = 0;
  const auto score = [&](std::uint32_t component) {
    if (score_of[component] != 0) return;
    if (hub.work() < budget) {
      score_of[component] = hub.score(component);
      best = std::max(best, score_of[component]);
    } else {
      score_of[component] = deferred_mark;
      deferred.push_back(component);
    }
  };

  score(graph.entry_component[number_of(part1, floor.size())]);
  if (wanted == Wanted::best_entries) {
    // The most promising entry goes first, so that its score rules out most of the others.
    score(*std::ranges::max_element(graph.entry_component, {}, [&](auto id) { return hub.upper_bound(id); }));
  }
  for (const std::uint32_t component : graph.entry_component)
    if (wanted == Wanted::every_entry ||
        (wanted == Wanted::best_entries && hub.upper_bound(component) >= best))
      score(component);

  if (!deferred.empty()) {
    const auto scores = score_in_batches(graph, deferred, job.part(0.7, 1));
    for (std::size_t i = 0; i < deferred.size(); ++i) score_of[deferred[i]] = scores[i];
  }
  Scores scores{floor.size(), std::vector<std::uint32_t>(graph.entry_component.size())};
  std::ranges::transform(graph.entry_component, scores.by_entry.begin(),
                         [&](auto id) { return score_of[id]; });
  return scores;
}

}  // namespace gridlight::beams
