#pragma once

#include <memory>
#include <optional>

#include "lights/replay.hpp"
#include "scene/view.hpp"
#include "workbench/playback.hpp"
#include "workbench/worker.hpp"

namespace gridlight::workbench {

/// Keeps a frame of the lights at the playback's step. The playback waits for it, so a slow board plays
/// slowly.
class LightsPlayer {
 public:
  using FramePointer = std::shared_ptr<const scene::LightsFrame>;

  LightsPlayer(const Host& host, const Worker::OnError& on_error, Playback& playback)
      : playback_(playback), on_error_(on_error), seeker_(host, on_error) {}

  /// With an `other` setup, the lights in which the two differ are marked.
  void set_setup(const lights::Setup& setup, const std::optional<lights::Setup>& other);
  void stop();

  /// Gives up a seek, and goes back to the step that is shown.
  void cancel_seek();

  /// Moves with the clock. Says whether the picture is still changing.
  bool tick(double seconds);

  const lights::Setup& setup() const { return *setup_; }
  /// Nothing until the lights are at the playback's step.
  FramePointer current_frame() const {
    return !seeker_.is_busy() && shown_step_ == playback_.step() ? now_ : nullptr;
  }
  const FramePointer& shown_frame() const { return now_; }
  std::uint64_t shown_step() const { return shown_step_; }
  scene::View view() const;

  Worker& seeker() { return seeker_; }

 private:
  void seek();
  void adapt_stride(Seconds took);

  Playback& playback_;
  Worker::OnError on_error_;
  std::optional<lights::Setup> setup_;
  // Only the seeker's thread looks into these.
  std::shared_ptr<lights::Replay> replay_;
  std::shared_ptr<lights::Replay> other_replay_;

  FramePointer now_;
  FramePointer before_;
  FramePointer other_;
  std::uint64_t shown_step_ = 0;
  std::uint64_t wanted_step_ = 0;
  float fade_ = 1;

  double unspent_seconds_ = 0;
  std::uint64_t stride_ = 1;  ///< the most steps between two frames
  Seconds quickest_{1};
  Worker seeker_;
};

}  // namespace gridlight::workbench
