#pragma once

#include <cstdint>
#include <optional>

#include "base/job.hpp"
#include "check/beam_walker.hpp"
#include "check/finding.hpp"
#include "check/light_stepper.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight::check {

/// A finding's faulty rule on the user's input, step by step. It keeps no reference to its arguments.
class FaultyRun {
 public:
  FaultyRun(const Puzzle& puzzle, const Question& question, Part part, const Finding& finding,
            const Job& job = {});

  /// Beams: the entry that it is played from.
  beams::Entry entry() const { return entry_; }

  /// For lights it differs from the question's steps if that is the mistake.
  std::uint64_t last_step() const { return last_step_; }

  /// The cells that are on, or energized, at any step; past the last, those of the last. In a walk that is
  /// not breadth-first, a tile's step is the length of the path by which light first came to it.
  BitGrid at(std::uint64_t step, const Job& job = {});

 private:
  beams::Entry entry_;
  std::uint64_t last_step_ = 0;
  std::optional<FirstSteps> first_steps_;
  std::optional<LightStepper> stepper_;
};

/// The plain solver of beams for any fault of beams; the other part differs only in its entry.
BeamWalker walker_for(const beams::Floor& floor, const Fault& fault);

/// The same for lights.
LightStepper stepper_for(const lights::Setup& setup, std::uint64_t steps, Part part, const Fault& fault,
                         const Job& job);

/// The step that a faulty run of lights has reached when it takes itself to be at `step`.
std::uint64_t faulty_step(std::uint64_t step, const Fault& fault);

}  // namespace gridlight::check
