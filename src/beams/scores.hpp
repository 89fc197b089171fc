#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/job.hpp"
#include "beams/entry.hpp"
#include "beams/floor.hpp"

namespace gridlight::beams {

/// Which scores are needed beside that of the Part 1 entry.
enum class Wanted { nothing_more, best_entries, every_entry };

struct Scores {
  Size floor;
  /// By entry number. A score that was not wanted may be 0; every other is exact.
  std::vector<std::uint32_t> by_entry;

  std::uint32_t of(Entry entry) const { return by_entry[number_of(entry, floor)]; }
  std::uint32_t best() const;
  std::vector<Entry> best_entries() const;
};

/// Entries are walked one by one until that has cost `walk_budget` tiles, and the rest are scored in batches.
/// The default is about what setting the batches up costs.
Scores score_entries(const Floor& floor, Entry part1, Wanted wanted, const Job& job = {},
                     std::optional<std::uint64_t> walk_budget = std::nullopt);

}  // namespace gridlight::beams
