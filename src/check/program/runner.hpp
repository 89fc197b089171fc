#pragma once

#include <deque>
#include <memory>

#include "check/program/layout.hpp"
#include "check/program/stage.hpp"
#include "check/program/trial.hpp"

namespace gridlight::check {

/// Runs a program on grids, and knows how long each deserves. The run on the input starts at once, and goes
/// on beside the others until it is waited for.
class Runner {
 public:
  /// Says whether the numbers so far are all that is needed of a run.
  using IsEnough = std::function<bool(const Numbers&)>;

  /// The first two must outlive it. Throws if the program cannot be started.
  Runner(const Program& program, const Input& input, const Job& job);

  /// As far as it has come. While it runs, it counts as hanging, and each call replaces the last one's
  /// result.
  const Trial& on_input();
  bool is_input_running() const { return input_child_ != nullptr; }
  /// Waits until that run ends, has been going for `age`, or `is_enough`.
  void wait_for_input(Seconds age, const std::function<bool()>& is_enough);
  void stop_input();

  const Layout& layout() const { return layout_; }
  /// A run that is cut short by `is_enough` has no failure.
  const Trial& run(const Puzzle& grid, const IsEnough& is_enough = {});
  /// These two are left out of trials().
  Trial run_in_layout(const Puzzle& grid, const Layout& layout, const IsEnough& is_enough);
  Trial run_on_empty_file();

  /// All but that of the input, in order.
  const std::deque<Trial>& trials() const { return trials_; }
  /// Whether a run on a small grid has ended, so that one that goes on far longer is known to hang.
  bool knows_pace() const { return pace_.has_value(); }
  int runs() const { return runs_; }
  int full_size_runs() const { return full_size_runs_; }

  /// Called while a run on another grid is waited for. It may throw.
  void set_on_wait(std::function<void()> on_wait) { on_wait_ = std::move(on_wait); }

 private:
  struct Pace {
    Seconds took;
    std::int64_t cells;
  };

  void start_input();
  void say(const std::string& status) const;
  Seconds limit_for(Size size) const;
  Trial run_text(const Puzzle& grid, std::string_view text, const IsEnough& is_enough,
                 Seconds least_limit = {});
  bool wait(const platform::Child& child, Size size, Seconds limit, const IsEnough& is_enough);
  Trial trial_of(const Puzzle& grid, platform::ChildState state, const Stage& stage) const;
  Stage& free_stage();

  const Program& program_;
  const Input& input_;
  Job job_;
  std::function<void()> on_wait_;

  std::unique_ptr<Stage> input_stage_;
  std::unique_ptr<Stage> second_stage_;  ///< only if the input's is still in use
  std::unique_ptr<platform::Child> input_child_;
  Layout layout_;
  Trial on_input_;
  std::deque<Trial> trials_;

  std::optional<Pace> pace_;
  int paces_seen_ = 0;
  bool has_hung_ = false;
  int runs_ = 0;
  int full_size_runs_ = 0;
};

}  // namespace gridlight::check
