// From a board to a View, for the window and for exports alike:
//
//     LightsSubject --(LightsFrameMaker, slow)--> LightsFrame --(view_of, with a moment)--> View
#pragma once

#include "check/mistakes/faulty_run.hpp"
#include "lights/replay.hpp"
#include "scene/check_marks.hpp"
#include "scene/moment.hpp"
#include "scene/view.hpp"

namespace gridlight::scene {

struct LightsFrame {
  std::shared_ptr<const Bitmap> lights = {};  ///< of the faulty run, while one is played
  std::shared_ptr<const Bitmap> before = {};  ///< what they fade from
  std::optional<Difference> difference = {};
  Shading shading = {};
  Shading shading_before = {};
};

class LightsFrameMaker;

/// What is played.
struct LightsSubject {
  using Frame = LightsFrame;
  using FrameMaker = LightsFrameMaker;

  lights::Setup setup;  ///< of Part 1
  std::uint64_t steps = Question{}.steps;
  Part part = Part::one;
  Colouring colouring = Colouring::age;  ///< `corners` only for Part 2
  CheckMarks check = {};

  bool operator==(const LightsSubject&) const = default;

  /// The marks of a check can be told apart only on `plain`.
  Colouring shown_colouring() const { return check == CheckMarks{} ? colouring : Colouring::plain; }
  static bool needs_frame_for_each_step() { return true; }
  /// Debug output may go on past the question's steps.
  std::optional<std::uint64_t> last_step(const LightsFrame& frame) const;
  /// What can stay on the screen, of a frame of `earlier`, until one of this subject is made.
  LightsFrame stand_in(const LightsSubject& earlier, const LightsFrame& frame) const;
};

class LightsFrameMaker {
 public:
  /// `memory` is for the checkpoints of each run, from which a seek backwards starts.
  explicit LightsFrameMaker(LightsSubject subject, std::size_t memory = lights::Replay::default_memory);

  /// It fades in from `last`.
  LightsFrame at(std::uint64_t step, const LightsFrame& last, const Job& job);

 private:
  LightsSubject subject_;
  lights::Replay replay_;
  lights::Replay without_corners_;
  RecentSteps recent_;
  std::optional<check::FaultyRun> faulty_;
};

View view_of(const LightsSubject& subject, const LightsFrame& frame, Moment moment);

}  // namespace gridlight::scene
