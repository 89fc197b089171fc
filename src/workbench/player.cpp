#include "workbench/player.hpp"

#include <utility>

#include "base/limits.hpp"
#include "scene/source.hpp"

namespace gridlight::workbench {
namespace {

constexpr double seconds_to_fade = 0.16;
constexpr double seconds_to_cool = 0.7;
/// A fade starts this far in, so that at high speed each frame is half the last, and nothing strobes.
constexpr float first_fade = 0.4F;
constexpr Seconds time_for_a_frame{0.03};
constexpr double most_unspent_seconds = 0.25;

}  // namespace

template <class Subject>
Player<Subject>::Player(const Host& host, Subject subject, Pace pace)
    : on_error_(host.on_error),
      subject_(std::move(subject)),
      playback_([this] { return subject_.last_step(frame_); }, pace),
      worker_(host) {
  start_over();
}

template <class Subject>
void Player<Subject>::follow(Subject subject) {
  if (subject == subject_) return;
  frame_ = subject.stand_in(subject_, frame_);
  subject_ = std::move(subject);
  start_over();
}

template <class Subject>
void Player<Subject>::start_over() {
  maker_ = std::make_shared<typename Subject::FrameMaker>(subject_);
  frame_step_.reset();
  stride_ = subject_.needs_frame_for_each_step() ? 1 : max_steps;
  quickest_ = Seconds(1);
  make_frame();
}

template <class Subject>
void Player<Subject>::make_frame() {
  ordered_step_ = playback_.step();
  const auto task = [this, maker = maker_, step = ordered_step_, last = frame_](const Job& job) {
    const auto start = Clock::now();
    const Frame frame = maker->at(step, last, job);
    return [=, this, took = Clock::now() - start] {
      fade_ = frame_step_.value_or(step) == step ? 1 : first_fade;
      frame_ = frame;
      frame_step_ = step;
      adapt_stride(took);
    };
  };
  worker_.start(task, [this](const Error& error) {
    if (subject_.needs_frame_for_each_step() && ordered_step_ > 0) cancel_seek();
    on_error_(error);
  });
}

template <class Subject>
void Player<Subject>::cancel_seek() {
  // Of a new subject, even the step that is shown may be out of reach.
  playback_.seek(frame_step_ != ordered_step_ ? frame_step_.value_or(0) : 0);
  make_frame();
}

template <class Subject>
void Player<Subject>::adapt_stride(Seconds took) {
  // On a huge board even one step takes longer than a frame, mostly to copy the lights out.
  quickest_ = std::min(quickest_, took);
  const Seconds budget = std::max(time_for_a_frame, 2 * quickest_);
  if (took < budget) stride_ = std::min(2 * stride_, max_steps);
  if (took > 2 * budget) stride_ = std::max<std::uint64_t>(stride_ / 2, 1);
}

template <class Subject>
bool Player<Subject>::update(double seconds) {
  const scene::Moment before = moment();
  fade_ = std::min(fade_ + static_cast<float>(seconds / seconds_to_fade), 1.0F);
  const bool has_new_frame = worker_.deliver();

  unspent_seconds_ = playback_.is_playing() ? std::min(unspent_seconds_ + seconds, most_unspent_seconds) : 0;
  if (!worker_.is_busy()) playback_.advance(std::exchange(unspent_seconds_, 0), stride_);
  if (subject_.needs_frame_for_each_step() && playback_.step() != ordered_step_) make_frame();
  heat_ = playback_.is_at_end() ? std::max(heat_ - static_cast<float>(seconds / seconds_to_cool), 0.0F) : 1;

  const bool is_settling = fade_ < 1 || (playback_.is_at_end() && heat_ > 0);
  return has_new_frame || moment() != before || is_settling || (has_own_frame() && playback_.is_playing());
}

template <class Subject>
scene::Moment Player<Subject>::moment() const {
  if (subject_.needs_frame_for_each_step() && frame_step_ && frame_step_ != playback_.step())
    return {.step = *frame_step_, .fade = fade_};
  return {playback_.step(), playback_.fraction(), fade_, playback_.is_at_end() ? heat_ : 1};
}

template class Player<scene::BeamsSubject>;
template class Player<scene::LightsSubject>;

}  // namespace gridlight::workbench
