#pragma once

#include <cstdint>
#include <optional>

#include "base/job.hpp"
#include "beams/arrivals.hpp"
#include "check/mistakes/fault.hpp"
#include "check/mistakes/light_stepper.hpp"

namespace gridlight::check {

/// A faulty rule on one grid, step by step. It keeps no reference to its arguments.
class FaultyRun {
 public:
  /// On a larger grid only the energized tiles are kept, and not the beams within them.
  static constexpr int longest_side_in_detail = 128;

  /// Beams start from the question's entry, in either part.
  FaultyRun(const Puzzle& puzzle, const Question& question, Part part, const Fault& fault,
            const Job& job = {});

  /// For lights it differs from the question's steps if that is the mistake.
  std::uint64_t last_step() const { return last_step_; }

  /// The cells that are on, or energized, at any step; past the last, those of the last.
  BitGrid at(std::uint64_t step, const Job& job = {});

  // Beams, as in beams::Arrivals. In a walk that is not breadth-first, a step is the length of a beam's path.
  beams::Entry entry() const { return entry_; }
  /// 0 if never, and 1 if an earlier entry left the tile energized.
  std::uint32_t first_step(Point tile) const { return first_steps_[index_of(tile)]; }
  std::optional<beams::HalfBeam> half_beam(Point tile, beams::Heading side) const;
  bool is_reached_at(Point tile, std::uint32_t step) const;

 private:
  void walk(const beams::Floor& floor, const BeamRule& rule, const Job& job);
  void record(Beam beam, Headings ways, std::uint32_t step);
  std::size_t index_of(Point tile) const { return std::size_t{1} * tile.y * size_.width + tile.x; }

  Size size_;
  std::uint64_t last_step_ = 1;
  beams::Entry entry_;
  std::vector<std::uint32_t> first_steps_;
  std::vector<std::array<beams::HalfBeam, 4>> half_beams_;  ///< by tile and side; step 0 for none
  std::optional<LightStepper> stepper_;
};

}  // namespace gridlight::check
