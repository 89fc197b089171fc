#include "workbench/playback.hpp"

#include <algorithm>
#include <cmath>

namespace gridlight::workbench {

void Playback::set_last_step(std::uint64_t last) {
  last_ = last;
  if (stays_at_end_ || step_ > last_) seek(end);
}

void Playback::seek(std::uint64_t step) {
  step_ = std::min(step, last_);
  stays_at_end_ = step > 0 && step >= last_;
  fraction_ = 0;
}

void Playback::play() {
  if (is_at_end()) seek(0);
  playing_ = true;
}

void Playback::pause() {
  playing_ = false;
  fraction_ = 0;
}

void Playback::restart() {
  seek(0);
  playing_ = true;
}

void Playback::step_by(int steps) {
  pause();
  seek(steps >= 0 || step_ >= static_cast<std::uint64_t>(-steps) ? step_ + steps : 0);
}

void Playback::set_speed_index(std::size_t index) { speed_ = std::min(index, speeds.size() - 1); }

void Playback::choose_speed(double seconds, double fastest) {
  const double needed = std::min(static_cast<double>(last_) / seconds, fastest);
  set_speed_index(static_cast<std::size_t>(std::ranges::lower_bound(speeds, needed) - speeds.begin()));
}

void Playback::advance(double seconds, std::uint64_t most_steps) {
  if (!playing_ || seconds <= 0) return;
  const double ahead = std::min(fraction_ + speeds[speed_] * seconds, static_cast<double>(most_steps));
  seek(step_ + static_cast<std::uint64_t>(ahead));
  fraction_ = ahead - std::floor(ahead);
  if (is_at_end()) pause();
}

}  // namespace gridlight::workbench
