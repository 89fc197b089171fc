#include "check/program/scouting.hpp"

#include <algorithm>
#include <utility>

#include "check/grids/test_grids.hpp"

namespace gridlight::check {
namespace {

/// The run on the input has ended with nothing left to find out.
struct Settled {};

class Scout {
 public:
  Scout(Runner& runner, const Program& program, const Input& input, const Job& job)
      : runner_(runner),
        program_(program),
        scope_{input.puzzle, input.question, Part::two, false, true},
        job_(job) {}

  Habits run() && {
    constexpr Seconds patience(2);
    runner_.wait_for_input(patience, [this] { return is_plainly_right(); });
    runner_.set_on_wait([this] {
      if (runner_.is_input_running() && is_plainly_right()) throw Settled{};
    });
    try {
      if (is_plainly_right()) throw Settled{};
      probe_small_grids();
      wait_for_input();
      probe_full_size();
    } catch (const Settled&) {
      small_.clear();
    }
    runner_.set_on_wait({});
    runner_.stop_input();
    return habits();
  }

 private:
  Answers answers_by(std::vector<const Trial*> trials) {
    trials.insert(trials.begin(), &runner_.on_input());
    return find_answers(trials, scope_.question, program_.part, job_);
  }

  std::vector<Part> wanted_parts() const {
    if (program_.part) return {*program_.part};
    return has_part2(scope_.input) ? std::vector{Part::one, Part::two} : std::vector{Part::one};
  }

  Attempt on_input(const Answers& answers, Part part) {
    const auto& found = answers.slots[part];
    return attempt_of(runner_.on_input(), part, found ? std::optional(found->slot) : std::nullopt);
  }

  /// Whether all that it has printed for the input is right, and nothing else can be an answer.
  bool is_right(const Answers& answers) {
    const std::vector<Part> parts = wanted_parts();
    const auto found =
        std::ranges::count_if(parts, [&](Part part) { return answers.slots[part].has_value(); });
    const bool has_failed = std::ranges::any_of(
        parts, [&](Part part) { return answers.slots[part] && on_input(answers, part).fails(); });
    if (found == 0 || has_failed) return false;
    return found == std::ssize(parts) || (!answers.has_unexplained && !runner_.on_input().failure);
  }

  /// A program may print the answers that it expects beside those that it finds, so any other number needs a
  /// second look.
  bool is_plainly_right() {
    if (program_.is_thorough) return false;
    const Answers answers = answers_by({});
    return !answers.has_unexplained && is_right(answers);
  }

  bool is_proven_right(const Answers& answers) {
    const auto is_sure = [&](Part part) { return !answers.slots[part] || answers.slots[part]->is_proven; };
    return is_right(answers) && std::ranges::all_of(wanted_parts(), is_sure);
  }

  /// Further probes would be as slow as the input, and show no more.
  bool repeats_input(const Trial& trial) {
    const Numbers& of_input = runner_.on_input().numbers;
    const std::vector<Slot> slots = of_input.slots();
    return !slots.empty() && !runner_.is_input_running() && std::ranges::all_of(slots, [&](const Slot& slot) {
      const Number* const again = trial.numbers.at(slot);
      return of_input.at(slot)->looks_like_timing ||
             (again != nullptr && again->value == of_input.at(slot)->value);
    });
  }

  void probe_small_grids() {
    if (scope_.keeps_size()) return;
    const std::vector<Puzzle> grids = probes(scope_);
    for (const Puzzle& grid : grids) {
      small_.push_back(&runner_.run(grid));
      if (is_plainly_right()) throw Settled{};
      has_repeated_input_ = repeats_input(*small_.back());
      const bool is_out_of_time =
          !runner_.is_input_running() && runner_.on_input().failure == Outcome::hang && !runner_.knows_pace();
      if (has_repeated_input_ || is_out_of_time || is_proven_right(answers_by(small_))) return;
    }
    // A second run on one grid shows which numbers are timings.
    const Answers answers = answers_by(small_);
    const auto is_guess = [](const auto& found) { return found && !found->is_proven; };
    if (std::ranges::any_of(answers.slots.values, is_guess) && !small_.front()->failure)
      small_.push_back(&runner_.run(grids.front()));
  }

  bool hangs_on_small_grid() const {
    return runner_.knows_pace() && std::ranges::any_of(runner_.trials(), &Trial::never_ends);
  }

  /// Meanwhile small grids are tried, since one that never ends shortens the wait.
  void wait_for_input() {
    constexpr int grids_to_hang_on = 60;
    // The input may lack the loop that hangs a small grid, and only be slow.
    constexpr Seconds patience_after_hang(120);
    const Answers answers = answers_by(small_);
    const auto is_decided = [&] {
      for (const Part part : wanted_parts()) {
        const auto& found = answers.slots[part];
        const bool prints_other_alone =
            !found && runner_.knows_pace() && answers.slots[other_than(part)] && !answers.has_neighbour;
        if (prints_other_alone) continue;
        const Attempt attempt = on_input(answers, part);
        if (!found || !attempt.actual || !found->is_proven) return is_plainly_right();
        if (attempt.fails()) return true;
      }
      return true;
    };
    const auto is_open = [&] { return runner_.on_input().never_ends() && !is_decided(); };
    for (int index = 0;
         index < grids_to_hang_on && runner_.knows_pace() && !hangs_on_small_grid() && is_open(); ++index)
      runner_.run(test_grid(scope_, index));
    if (is_open())
      runner_.wait_for_input(hangs_on_small_grid() ? patience_after_hang : program_.time_limit, is_decided);
    runner_.stop_input();
  }

  /// Only for a part that small grids have not shown.
  void probe_full_size() {
    const Answers answers = answers_by(small_);
    const auto is_open = [&](Part part) {
      return answers.slots[part] ? !answers.slots[part]->is_proven
                                 : answers.has_unexplained || !answers.slots[other_than(part)];
    };
    if (has_repeated_input_ || runner_.on_input().never_ends() ||
        std::ranges::none_of(wanted_parts(), is_open))
      return;
    Scope full = scope_;
    full.is_size_built_in = true;
    const std::vector<Puzzle> grids = probes(full);
    // With the input that makes three, which is all that a right program should have to do.
    for (const Puzzle& grid : std::span(grids).first(2)) {
      full_.push_back(&runner_.run(grid));
      if (repeats_input(*full_.back()) || is_proven_right(answers_by(full_))) return;
    }
  }

  Habits habits() {
    const Answers small = answers_by(small_);
    const Answers full = full_.empty() ? small : answers_by(full_);
    const auto answered = [](const std::vector<const Trial*>& trials,
                             const std::optional<AnswerSlot>& found) {
      return std::ranges::any_of(trials, [&](const Trial* trial) {
        return found ? trial->numbers.at(found->slot) != nullptr : !trial->failure;
      });
    };
    const auto merit = [&](const std::vector<const Trial*>& trials, const Answers& answers, double handicap) {
      int proven = 0;
      int printed = 0;
      double error = handicap;
      for (const auto& found : answers.slots.values) {
        proven += found && found->is_proven ? 1 : 0;
        printed += answered(trials, found) ? 1 : 0;
        error += found ? found->error : 1;
      }
      return std::tuple(proven, printed, -error);
    };
    // Small grids tell the user far more, so the full size must do clearly better.
    constexpr double handicap_of_full_size = 0.2;
    const bool needs_full_size =
        !full_.empty() && merit(full_, full, handicap_of_full_size) > merit(small_, small, 0);

    const Answers& best = needs_full_size ? full : small;
    Habits habits;
    habits.unexplained = best.may_be_answer;
    habits.hangs_on_small_grid = hangs_on_small_grid();
    habits.ends_on_small_grid = runner_.knows_pace();
    for (const Part part : both_parts) {
      const bool takes_any_size = small.slots[part] && small.slots[part]->is_proven;
      const auto& found = takes_any_size ? small.slots[part] : best.slots[part];
      if (found) habits.slots[part] = found->slot;
      habits.follows_grid[part] = found && found->varies;
      habits.is_proven[part] = found && found->is_proven;
      // A beam would run on through any padding, so one right answer shows that small floors are understood.
      const auto is_solved = [&](const Trial* trial) {
        return !attempt_of(*trial, part, habits.slots[part]).fails();
      };
      const bool solves_small_floor =
          kind_of(scope_.input) == Kind::beams && std::ranges::any_of(small_, is_solved);
      habits.is_size_built_in[part] = needs_full_size && !takes_any_size && !solves_small_floor;
    }
    return habits;
  }

  Runner& runner_;
  const Program& program_;
  Scope scope_;
  Job job_;
  std::vector<const Trial*> small_;
  std::vector<const Trial*> full_;
  bool has_repeated_input_ = false;  ///< it has printed the input's numbers for another grid
};

}  // namespace

Habits scout(Runner& runner, const Program& program, const Input& input, const Job& job) {
  return Scout(runner, program, input, job).run();
}

}  // namespace gridlight::check
