#pragma once

#include "puzzle/solve.hpp"
#include "scene/source.hpp"
#include "workbench/checker.hpp"
#include "workbench/inspect.hpp"
#include "workbench/player.hpp"

namespace gridlight::workbench {

/// All that follows from an open board: its question, answers, animation and check.
class LightsBench {
 public:
  using Grid = lights::Setup;

  LightsBench(const Host& host, const Grid& setup, const Question& question, Part part);

  /// Follows an edit, and stays at the same step.
  void set_grid(const Grid& setup);
  const Grid& setup() const { return setup_; }
  Question question() const { return {.steps = steps_}; }
  void set_steps(std::uint64_t steps);

  void solve();
  bool is_solving() const { return solver_.is_busy(); }
  /// For the present board and steps, as far as it is known: the values come first, and the curves last.
  const Solution& solution() const { return solution_; }
  std::optional<std::uint64_t> answer(Part part) const;

  /// Part 2 has the corners stuck.
  void show_part(Part part);
  Part shown_part() const { return setup_.has_corners() ? part_ : Part::one; }

  /// `corners` shows Part 2, and gives way to the default while Part 1 is shown.
  void set_colouring(scene::Colouring colouring);
  scene::Colouring colouring() const;
  void play_faulty_run(const check::Finding& finding, Part part);

  scene::View view() const { return view_of(player_.subject(), player_.frame(), player_.moment()); }
  scene::Source source() const { return subject(); }
  std::optional<Inspection> inspect(Point light) const;

  /// Takes in results and moves with the clock. Says whether there is anything new to draw.
  bool update(double seconds);
  std::vector<const Worker*> workers() const { return {&solver_, &player_.worker(), &checker_.worker()}; }
  void list_activities(std::vector<Activity>& activities);

  Checker& checker() { return checker_; }
  Playback& playback() { return player_.playback(); }
  const Player<scene::LightsSubject>& player() const { return player_; }

 private:
  scene::LightsSubject subject() const;
  void follow_change();

  Grid setup_;
  std::uint64_t steps_;
  Solution solution_;
  Worker solver_;
  Checker checker_;

  Part part_;
  scene::Colouring colouring_ = scene::Colouring::age;
  Player<scene::LightsSubject> player_;
};

}  // namespace gridlight::workbench
