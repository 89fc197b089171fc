#pragma once

#include <array>
#include <cstdint>
#include <limits>

namespace gridlight::workbench {

/// Steps a second. The last is as fast as the engine runs.
constexpr std::array<double, 16> speeds = {
    1,   2,    5,    10,   20,     50,     100,     200,
    500, 1000, 2000, 5000, 10'000, 50'000, 200'000, std::numeric_limits<double>::infinity()};

/// Where in a run the window stands, and how that moves with the clock.
class Playback {
 public:
  /// For seek(): the last step, even if that is not known yet.
  static constexpr std::uint64_t end = ~std::uint64_t{0};

  std::uint64_t step() const { return step_; }
  double fraction() const { return fraction_; }  ///< of the way to the next step
  std::uint64_t last_step() const { return last_; }
  bool is_playing() const { return playing_; }
  bool is_at_end() const { return step_ == last_; }
  std::size_t speed_index() const { return speed_; }

  /// A run that was watched to its end stays at its end when that moves.
  void set_last_step(std::uint64_t last);
  void seek(std::uint64_t step);

  /// At the end, this starts again.
  void play();
  void pause();
  void restart();
  void step_by(int steps);

  void set_speed_index(std::size_t index);
  /// The slowest speed at which the run takes no longer than `seconds`, up to `fastest`.
  void choose_speed(double seconds, double fastest);

  /// Moves on by the clock, but by no more than `most_steps`.
  void advance(double seconds, std::uint64_t most_steps);

 private:
  std::uint64_t step_ = 0;
  double fraction_ = 0;
  std::uint64_t last_ = 0;
  std::size_t speed_ = 3;
  bool playing_ = false;
  bool stays_at_end_ = false;
};

}  // namespace gridlight::workbench
