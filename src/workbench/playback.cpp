#include "workbench/playback.hpp"

#include <cmath>

namespace gridlight::workbench {

std::size_t Playback::speed_index() const {
  const double needed = std::min(static_cast<double>(last_step()) / pace_.seconds, pace_.fastest);
  return picked_speed_.value_or(std::ranges::lower_bound(speeds, needed) - speeds.begin());
}

void Playback::go_to(std::uint64_t step) {
  wanted_step_ = step > 0 && step >= find_last_step_().value_or(end) ? end : step;
  fraction_ = 0;
}

void Playback::seek(std::uint64_t step) {
  pause();
  go_to(step);
}

void Playback::step_by(int steps) {
  const auto distance = static_cast<std::uint64_t>(std::abs(steps));
  seek(steps >= 0 ? step() + distance : step() - std::min(distance, step()));
}

void Playback::play() {
  if (is_at_end()) go_to(0);
  is_playing_ = true;
}

void Playback::pause() {
  is_playing_ = false;
  fraction_ = 0;
}

void Playback::restart() {
  go_to(0);
  is_playing_ = true;
}

void Playback::change_speed(int notches) {
  picked_speed_ =
      std::clamp(static_cast<int>(speed_index()) + notches, 0, static_cast<int>(speeds.size()) - 1);
}

void Playback::set_pace(Pace pace) {
  pace_ = pace;
  picked_speed_.reset();
}

void Playback::advance(double seconds, std::uint64_t most_steps) {
  if (!is_playing_ || seconds <= 0 || !find_last_step_()) return;
  const double ahead = std::min(fraction_ + speeds[speed_index()] * seconds, static_cast<double>(most_steps));
  go_to(step() + static_cast<std::uint64_t>(ahead));
  fraction_ = ahead - std::floor(ahead);
  if (is_at_end()) pause();
}

}  // namespace gridlight::workbench
