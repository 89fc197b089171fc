#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

namespace gridlight::workbench {

/// Steps a second. The last is as fast as the engine runs.
constexpr std::array<double, 16> speeds = {
    1,   2,    5,    10,   20,     50,     100,     200,
    500, 1000, 2000, 5000, 10'000, 50'000, 200'000, std::numeric_limits<double>::infinity()};

/// The speed until the user picks one: the slowest at which a run takes at most `seconds`, up to `fastest`.
struct Pace {
  double seconds;
  double fastest = speeds[speeds.size() - 2];
};

/// Where in a run the window stands, and how that moves with the clock. It starts playing from step 0.
class Playback {
 public:
  /// For seek(): the last step, wherever that is or comes to be.
  static constexpr std::uint64_t end = ~std::uint64_t{0};

  /// Gives nothing while the length of the run is not known.
  using FindLastStep = std::function<std::optional<std::uint64_t>()>;

  Playback(FindLastStep find_last_step, Pace pace)
      : find_last_step_(std::move(find_last_step)), pace_(pace) {}

  std::uint64_t step() const { return std::min(wanted_step_, last_step()); }
  double fraction() const { return fraction_; }  ///< of the way to the next step
  std::uint64_t last_step() const { return find_last_step_().value_or(0); }
  bool is_playing() const { return is_playing_; }
  bool is_at_end() const { return find_last_step_() == step(); }
  std::size_t speed_index() const;

  /// Pauses there. A run that is at its end stays at its end when that moves.
  void seek(std::uint64_t step);
  void step_by(int steps);
  /// At the end, this starts again.
  void play();
  void pause();
  void restart();

  void change_speed(int notches);
  /// Forgets the speed that the user picked.
  void set_pace(Pace pace);

  /// Moves on by the clock, but by no more than `most_steps`.
  void advance(double seconds, std::uint64_t most_steps);

 private:
  void go_to(std::uint64_t step);

  FindLastStep find_last_step_;
  Pace pace_;
  std::optional<std::size_t> picked_speed_;
  std::uint64_t wanted_step_ = 0;
  double fraction_ = 0;
  bool is_playing_ = true;
};

}  // namespace gridlight::workbench
