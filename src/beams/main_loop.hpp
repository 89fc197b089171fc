// A *loop* is a component of strands round which light would go for ever, and the *main loop* is the longest.
// Light that touches it lights all of it and all that it leads to, wherever that light came from. So the
// entries that reach it differ only in what they light on their way.
#pragma once

#include <cstdint>
#include <vector>

#include "beams/entry.hpp"
#include "beams/strands.hpp"

namespace gridlight::beams {

/// What a beam is to the main loop.
enum class Role : std::uint8_t { apart, lit_by_loop, in_loop };

/// It counts only the loops that some entry lights. On a floor with none, every beam is apart.
class MainLoop {
 public:
  MainLoop(const Floor& floor, const Job& job) : MainLoop(find_strands(floor, job.part(0, 0.5)), job) {}

  int loop_count() const { return loop_count_; }
  bool is_reached_from(Entry entry) const { return is_reached_from_[number_of(entry, layout_.floor)]; }
  int reaching_entries() const { return static_cast<int>(std::ranges::count(is_reached_from_, true)); }
  /// The tiles that it lights, its own among them.
  std::uint32_t score() const { return score_; }

  /// Of the beam between a tile's centre and one of its sides.
  Role role_of(Point tile, Heading side) const {
    return static_cast<Role>(roles_at(tile) >> 2 * index_of(side) & 3);
  }
  bool lights(Point tile) const { return roles_at(tile) != 0; }
  bool passes(Point tile) const {
    constexpr unsigned in_loop_on_each_side = 0b10'10'10'10;
    return (roles_at(tile) & in_loop_on_each_side) != 0;
  }

 private:
  MainLoop(const StrandGraph& graph, const Job& job);

  unsigned roles_at(Point tile) const { return roles_[layout_.spot(tile.x, tile.y)]; }
  void paint(Segment segment, Role role);

  SpotLayout layout_;
  Buffer<std::uint8_t> roles_;  ///< by spot: two bits for each side
  std::vector<bool> is_reached_from_;
  int loop_count_ = 0;
  std::uint32_t score_ = 0;
};

}  // namespace gridlight::beams
