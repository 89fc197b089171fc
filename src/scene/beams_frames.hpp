// From a floor to a View, for the window and for exports alike:
//
//     BeamsSubject --(BeamsFrameMaker, slow)--> BeamsFrame --(view_of, with marks and a moment)--> View
#pragma once

#include "check/mistakes/faulty_run.hpp"
#include "scene/check_marks.hpp"
#include "scene/moment.hpp"
#include "scene/view.hpp"

namespace gridlight::scene {

struct BeamsFrame {
  std::shared_ptr<const BeamsRun> run = {};             ///< in a sweep, from the best entry so far
  std::shared_ptr<const BeamsRun> tried = {};           ///< in a sweep, from the entry in hand
  std::optional<Difference> difference = {};            ///< between the right run and a faulty one
  std::shared_ptr<const check::FaultyRun> faulty = {};  ///< if its beams can be drawn
  // For the `loop` colouring.
  std::shared_ptr<const Loop> loop = {};
  std::shared_ptr<const BeamsRun> own = {};
};

class BeamsFrameMaker;

/// What is played.
struct BeamsSubject {
  using Frame = BeamsFrame;
  using FrameMaker = BeamsFrameMaker;

  beams::Floor floor;
  beams::Entry entry = {};
  /// With this, each entry is tried in turn, and the steps are those turns.
  std::shared_ptr<const Ranking> sweep = {};
  CheckMarks check = {};
  Colouring colouring = Colouring::time;

  bool operator==(const BeamsSubject&) const = default;

  /// A sweep needs `loop`, and the marks of a check can be told apart only on `plain`.
  Colouring shown_colouring() const;
  /// Otherwise one frame serves every step.
  bool needs_frame_for_each_step() const { return sweep || check.fault; }
  /// Nothing while `frame` has no run to tell it.
  std::optional<std::uint64_t> last_step(const BeamsFrame& frame) const;
  /// What can stay on the screen, of a frame of `earlier`, until one of this subject is made.
  BeamsFrame stand_in(const BeamsSubject& earlier, const BeamsFrame& frame) const;
};

/// What is drawn over any frame of a floor.
struct BeamsMarks {
  std::shared_ptr<const Ranking> ranking = {};   ///< for the strip
  std::vector<Point> path = {};                  ///< to the traced tile
  std::shared_ptr<const BeamsRun> preview = {};  ///< of another entry
};

class BeamsFrameMaker {
 public:
  explicit BeamsFrameMaker(BeamsSubject subject) : subject_(std::move(subject)) {}

  /// What `last` holds is used again where it is right.
  BeamsFrame at(std::uint64_t step, const BeamsFrame& last, const Job& job);

 private:
  BeamsFrame frame_from(beams::Entry entry, const BeamsFrame& last, const Job& job) const;

  BeamsSubject subject_;
  std::shared_ptr<check::FaultyRun> faulty_;
};

View view_of(const BeamsSubject& subject, const BeamsFrame& frame, const BeamsMarks& marks, Moment moment);

}  // namespace gridlight::scene
