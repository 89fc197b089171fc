// Steps lights as a plain program does, by counting the neighbours of each.
#pragma once

#include "base/job.hpp"
#include "check/mistakes/light_rule.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight::check {

/// How far beyond the board the lights can get.
std::uint64_t margin_for(const lights::Setup& setup, std::uint64_t steps, const LightRule& rule);

class LightStepper {
 public:
  /// `steps` are those that were asked for.
  LightStepper(const lights::Setup& setup, std::uint64_t steps, Part part, LightRule rule, const Job& job);

  /// The one at which the lights are counted.
  std::uint64_t last_step() const { return last_step_; }

  /// Goes to any step; to an earlier one by starting again.
  void go_to(std::uint64_t step, const Job& job);

  /// The lights that are on, also beyond the board.
  std::uint64_t population() const;
  BitGrid board() const;

 private:
  /// A place of `seen_` that does not show the light that lies there.
  struct Detour {
    Point place;
    std::optional<Point> source;
  };

  void find_detours(const std::function<Point(Point, Size)>& reads);
  void step_once();
  void step_all_at_once();
  void step_in_place();
  void light_stuck();
  Board shown() const;

  LightRule rule_;
  std::array<std::array<std::uint8_t, 32>, 2> next_state_{};  ///< by a light's state and its neighbours
  std::vector<Point> stuck_;
  std::uint64_t last_step_;
  std::vector<Detour> detours_;

  Board start_;
  Board now_;
  Board seen_;  ///< what is read for each neighbour, with a rim round the board
  std::uint64_t step_ = 0;
};

}  // namespace gridlight::check
