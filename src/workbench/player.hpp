#pragma once

#include <memory>

#include "scene/moment.hpp"
#include "workbench/playback.hpp"
#include "workbench/worker.hpp"

namespace gridlight::workbench {

/// Keeps a frame of a subject, of scene/beams_frames.hpp or scene/lights_frames.hpp, at its playback's step.
/// The playback waits for the frames, so a slow grid plays slowly.
template <class Subject>
class Player {
 public:
  using Frame = typename Subject::Frame;

  Player(const Host& host, Subject subject, Pace pace);

  /// Goes over to another subject, if it is one, and stays at the same step.
  void follow(Subject subject);

  /// Gives up a seek, and goes back to the step that is shown.
  void cancel_seek();

  /// Takes in a frame and moves with the clock. Says whether the picture is changing.
  bool update(double seconds);

  const Subject& subject() const { return subject_; }
  /// Until the subject's first frame is made, this is a stand-in.
  const Frame& frame() const { return frame_; }
  bool has_own_frame() const { return frame_step_.has_value(); }
  /// Whether the frame is the subject's, at the playback's step.
  bool is_current() const { return has_own_frame() && moment().step == playback_.step(); }
  scene::Moment moment() const;

  Playback& playback() { return playback_; }
  const Playback& playback() const { return playback_; }
  const Worker& worker() const { return worker_; }

 private:
  void start_over();
  void make_frame();
  void adapt_stride(Seconds took);

  OnError on_error_;
  Subject subject_;
  std::shared_ptr<typename Subject::FrameMaker> maker_;  ///< only the worker's thread looks into it
  Frame frame_;
  std::optional<std::uint64_t> frame_step_;  ///< nothing for a stand-in
  std::uint64_t ordered_step_ = 0;           ///< of the last frame that the worker was asked for
  Playback playback_;

  float fade_ = 1;
  float heat_ = 1;
  double unspent_seconds_ = 0;
  std::uint64_t stride_ = 1;  ///< the most steps between two frames
  Seconds quickest_{};
  Worker worker_;
};

}  // namespace gridlight::workbench
