// The plain solver of beams that a BeamFault adjusts. It serves faulty runs alone.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "base/bit_grid.hpp"
#include "base/buffer.hpp"
#include "base/job.hpp"
#include "beams/entry.hpp"
#include "check/fault.hpp"

namespace gridlight::check {

/// When a walk first energized each tile.
class FirstSteps {
 public:
  static constexpr std::uint32_t never = BeamFault::no_limit;

  explicit FirstSteps(Size size) : size_(size), marks_(size.area(), Fill::zero) {}

  /// Only a tile's first note counts. Step 0 is for what is left over from an earlier entry.
  void note(Point tile, std::uint32_t step);

  std::uint32_t first_step(Point tile) const { return marks_[tile.y * size_.width + tile.x] - 1; }
  std::uint32_t last_step() const { return last_step_; }
  BitGrid map_at(std::uint64_t step, const Job& job) const;

 private:
  Size size_;
  Buffer<std::uint32_t> marks_;  ///< step + 1, so that untouched memory means never
  std::uint32_t last_step_ = 1;
};

class BeamWalker {
 public:
  static constexpr std::uint64_t no_limit = ~std::uint64_t{0};

  BeamWalker(const beams::Floor& floor, const BeamFault& fault);

  /// The score of an entry, unless it is over `most`: then it may be any number over. What the fault keeps
  /// between entries carries over to the next call.
  std::uint64_t walk(beams::Entry entry, const Job& job, std::uint64_t most = no_limit);

  /// Every later walk then starts with the light of the last one, and scores the two together.
  void keep_last_walk();

  /// The walk from `entry`, after those from earlier entries if the fault keeps anything of them.
  FirstSteps first_steps(beams::Entry entry, const Job& job) &&;

  /// Whether that walk energizes all tiles of `on`, and no others but those of `either`.
  bool draws(beams::Entry entry, const BitGrid& on, const BitGrid& either, const Job& job) &&;

  /// Of all walks so far.
  std::uint64_t moves() const { return moves_; }

 private:
  /// A tile's code, whether it is counted, and a bit for each heading that has visited it. Unlike other
  /// bytes, a char8_t cannot alias what the walk keeps in registers.
  using Cell = char8_t;

  /// A *place* numbers a cell of `reach_`.
  struct Beam {
    std::uint32_t place;
    std::uint32_t step;
    beams::Heading heading;
  };

  struct Passage {
    beams::Heading onwards;
    bool splits;
  };

  std::uint32_t place_of(Point p) const;
  Point tile_at(std::uint32_t place) const;
  std::uint32_t key_of(std::uint32_t place) const;
  void forget_last_walk();

  // Both end soon after their callback has returned false.
  std::uint64_t follow(beams::Entry entry, std::uint64_t most, const Job& job, auto on_visit);
  void replay(beams::Entry entry, const Job& job, auto on_light);

  BeamFault fault_;
  Size size_;
  Box reach_;                                         ///< where a beam can be, with a rim of places outside
  std::array<std::array<Passage, 4>, 6> passages_{};  ///< by a tile's code and a heading

  std::vector<Cell> start_;
  std::uint64_t start_count_;
  std::vector<Cell> cells_;
  std::uint64_t count_;

  /// The places that a short walk has changed, so that undoing it does not cost the whole floor.
  std::vector<std::uint32_t> changed_;
  std::size_t changes_ = 0;

  std::deque<Beam> waiting_;
  std::uint64_t moves_ = 0;
};

}  // namespace gridlight::check
