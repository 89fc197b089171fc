#include "workbench/lights_player.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"

namespace gridlight::workbench {
namespace {

constexpr double seconds_to_fade = 0.16;
/// A fade starts this far in, so that at high speed each frame is half the last, and nothing strobes.
constexpr float first_fade = 0.4F;
constexpr Seconds time_for_a_frame{0.03};

}  // namespace

void LightsPlayer::set_setup(const lights::Setup& setup, const std::optional<lights::Setup>& other) {
  if (!setup_ || setup_->board.size() != setup.board.size()) now_ = nullptr;
  setup_ = setup;
  replay_ = std::make_shared<lights::Replay>(setup);
  other_replay_ = other ? std::make_shared<lights::Replay>(*other) : nullptr;
  other_ = nullptr;
  stride_ = 1;
  quickest_ = Seconds(1);
  seek();
}

void LightsPlayer::stop() {
  seeker_.cancel();
  setup_.reset();
  replay_ = other_replay_ = nullptr;
  now_ = before_ = other_ = nullptr;
  shown_step_ = 0;
}

void LightsPlayer::cancel_seek() {
  playback_.pause();
  // If the setup has changed, even the shown step may be out of reach.
  playback_.seek(wanted_step_ == shown_step_ ? 0 : shown_step_);
  seek();
}

void LightsPlayer::seek() {
  wanted_step_ = playback_.step();
  const auto task = [this, step = wanted_step_, replay = replay_,
                     other_replay = other_replay_](const Job& job) -> Worker::Delivery {
    const auto start = Clock::now();
    const auto frame_of = [&](lights::Replay& from) {
      return std::make_shared<const scene::LightsFrame>(from.at(step, job), job.quiet());
    };
    const FramePointer now = frame_of(*replay);
    const FramePointer other = other_replay ? frame_of(*other_replay) : nullptr;
    return [=, this, took = Clock::now() - start] {
      before_ = std::exchange(now_, now);
      other_ = other;
      fade_ = step == std::exchange(shown_step_, step) ? 1 : first_fade;
      adapt_stride(took);
    };
  };
  seeker_.start(task, [this](const Error& error) {
    on_error_(error);
    if (wanted_step_ > 0) cancel_seek();
  });
}

void LightsPlayer::adapt_stride(Seconds took) {
  // On a huge board even one step takes longer than a frame, mostly to copy the lights out.
  quickest_ = std::min(quickest_, took);
  const Seconds budget = std::max(time_for_a_frame, 2 * quickest_);
  if (took < budget) stride_ = std::min(2 * stride_, max_steps);
  if (took > 2 * budget) stride_ = std::max<std::uint64_t>(stride_ / 2, 1);
}

bool LightsPlayer::tick(double seconds) {
  const bool was_fading = fade_ < 1;
  fade_ = std::min(fade_ + static_cast<float>(seconds / seconds_to_fade), 1.0F);
  if (fade_ == 1) before_ = nullptr;

  unspent_seconds_ = playback_.is_playing() ? std::min(unspent_seconds_ + seconds, 0.25) : 0;
  if (!seeker_.is_busy()) playback_.advance(std::exchange(unspent_seconds_, 0), stride_);
  if (playback_.step() != wanted_step_) seek();
  return was_fading || playback_.is_playing();
}

scene::View LightsPlayer::view() const {
  static const auto dark = std::make_shared<const scene::LightsFrame>(lights::Snapshot{BitGrid({1, 1})});
  scene::LightsView lights = {now_ ? now_ : dark, before_, fade_, setup_->stuck};
  if (setup_->has_corners()) lights.bounds = setup_->board.size();
  if (!other_) return {lights};
  return {lights, scene::Difference{other_, now_}};
}

}  // namespace gridlight::workbench
