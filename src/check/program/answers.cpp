#include "check/program/answers.hpp"

#include <algorithm>
#include <utility>

namespace gridlight::check {
namespace {

class Finder {
 public:
  Finder(Trials trials, const Question& question, const Job& job)
      : trials_(trials),
        input_(*trials.front()),
        question_(question),
        job_(job),
        candidates_(candidates_in(trials)) {}

  /// The strongest evidence comes first, and each later kind fills only a part that is still open.
  Answers find(std::optional<Part> wanted) && {
    choose([](const Candidate& each) { return each.is_credible() && !each.may_hit_by_luck(); });
    choose([&](Candidate& each) { return fits_mistake(each); });
    choose([](const Candidate& each) { return each.is_credible(); });
    // If nothing follows the grid, the program may not read ours.
    if (is_empty()) choose([](const Candidate& each) { return each.is_right_on_input; });
    choose([&](const Candidate& each) { return is_stated(each); });
    if (is_empty()) guess(wanted);
    choose([&](const Candidate& each) { return is_other_answer(each); });
    if (wanted && chosen_[*wanted] == nullptr && !input_.failure) guess(wanted);

    Answers answers = {};
    for (const Candidate* chosen : chosen_.values)
      if (chosen != nullptr)
        answers.slots[chosen->part] = {chosen->slot, chosen->follows_part() || chosen->fits_mistake,
                                       chosen->varies(), chosen->error};
    note_unexplained(answers);
    return answers;
  }

 private:
  bool fits_mistake(Candidate& candidate) {
    constexpr std::size_t least_trials = 3;
    constexpr int most_tries = 40;
    if (candidate.is_constant || candidate.is_noise || !candidate.can_be_wrong() ||
        candidate.seen < least_trials || candidate.other_hits == candidate.seen || fits_tried_++ > most_tries)
      return false;
    return candidate.fits_mistake = has_suspect(candidate, trials_, question_, job_);
  }

  /// "Part 2: 0" is the program's word, however far off. The example's answers are not.
  bool is_stated(const Candidate& candidate) const {
    const bool is_progress =
        candidate.is_in_long_series || (candidate.sample->is_on_stderr && input_.failure);
    const Candidate* const known = chosen_[other_than(candidate.part)];
    const bool is_name_taken = candidate.is_constant && known != nullptr && !known->is_constant &&
                               known->sample->label == candidate.part;
    return candidate.is_labelled && !candidate.is_noise && !is_progress && !is_name_taken &&
           !candidate.is_of_example();
  }

  bool is_beside_answer(const Candidate& candidate) const {
    const Candidate* const known = chosen_[other_than(candidate.part)];
    return known != nullptr && !candidate.is_of_example() && is_beside(candidate, *known, trials_);
  }

  /// Beside a right answer a number needs more in its favour, since the verdict turns on it.
  bool is_other_answer(const Candidate& candidate) const {
    if (!is_beside_answer(candidate) || candidate.other_hits == candidate.seen) return false;
    const Candidate& known = *chosen_[other_than(candidate.part)];
    // Some mistakes always give 1. A program that reads another file gives the input's number for every grid.
    if (candidate.is_constant &&
        has_suspect(candidate, known.is_constant ? trials_.first(1) : trials_, question_, job_))
      return true;
    if (candidate.is_constant != known.is_constant) return false;
    if (!known.is_right_on_input) return !candidate.is_in_long_series;
    constexpr double very_near = 0.15;
    if (!candidate.varies()) return candidate.error < very_near && !candidate.is_in_long_series;
    return !is_side_remark(candidate, trials_) && !may_be_timing(candidate);
  }

  /// A coarse clock shows the same twice. But for a small grid it shows next to nothing, and less than
  /// Part 1.
  bool may_be_timing(const Candidate& candidate) const {
    constexpr std::uint64_t next_to_nothing = 2;
    return std::ranges::all_of(trials_.subspan(1), [&](const Trial* trial) {
      const Number* const number = trial->numbers.at(candidate.slot);
      const std::uint64_t most = candidate.part == Part::two ? trial->right.part1->value * 2 / 3 : 0;
      return number == nullptr || std::cmp_less_equal(number->value, std::max(most, next_to_nothing));
    });
  }

  bool is_empty() const { return chosen_[Part::one] == nullptr && chosen_[Part::two] == nullptr; }

  bool is_taken(const Slot& slot) const {
    const auto shares_number = [&](const Candidate* chosen) {
      return chosen != nullptr && std::ranges::any_of(trials_, [&](const Trial* trial) {
               const Number* const a = trial->numbers.at(slot);
               const Number* const b = trial->numbers.at(chosen->slot);
               return a != nullptr && b != nullptr && a->order == b->order;
             });
    };
    return std::ranges::any_of(chosen_.values, shares_number);
  }

  /// Of a long series the last but one counts only as Part 1 before Part 2. Else it is the last step but one.
  bool is_free(const Candidate& candidate) const {
    if (chosen_[candidate.part] != nullptr || is_taken(candidate.slot)) return false;
    if (!candidate.is_in_long_series || candidate.slot.position == -1) return true;
    return candidate.part == Part::one &&
           (candidate.slot.position == 0 ||
            (candidate.slot.position == -2 && is_taken({candidate.slot.words, -1})));
  }

  /// Fills the parts that are still open, the best candidate first.
  void choose(auto is_fit) {
    for (std::size_t round = 0; round < chosen_.values.size(); ++round) {
      const auto best =
          std::ranges::find_if(candidates_, [&](Candidate& each) { return is_free(each) && is_fit(each); });
      if (best == candidates_.end()) return;
      // A labelled number overrules a right one that came before it: the program's last word counts.
      const auto later = std::ranges::find_if(candidates_, [&](Candidate& each) {
        return each.part == best->part && each.is_labelled && !best->is_labelled &&
               each.sample->order > best->sample->order && is_free(each) && is_fit(each);
      });
      chosen_[best->part] = &*(later != candidates_.end() ? later : best);
    }
  }

  /// The number that comes nearest, of those that change with the grid if there are any.
  void guess(std::optional<Part> wanted) {
    std::vector<const Candidate*> open;
    for (const Candidate& each : candidates_) {
      // What a program printed before it failed is more likely debug output, or part of an error.
      const bool is_last_words =
          input_.failure && (each.is_on_input || each.sample->is_on_stderr || each.is_constant);
      if (each.part == wanted.value_or(each.part) && !each.is_noise && !is_last_words && !each.is_chatter() &&
          (!each.is_in_long_series || each.slot.position == -1))
        open.push_back(&each);
    }
    if (open.empty()) return;
    const Candidate* const best = std::ranges::max(open, {}, [&](const Candidate* each) {
      return std::tuple(!each->is_constant, !each->sample->is_on_stderr,
                        is_beside_answer(*each) && !is_taken(each->slot), -each->error);
    });
    chosen_[best->part] = best;
  }

  void note_unexplained(Answers& answers) const {
    constexpr double of_like_size = 0.5;
    std::optional<Number> beside;
    std::optional<Number> last;
    for (const Candidate& each : candidates_) {
      if (each.is_noise || is_taken(each.slot)) continue;
      answers.has_neighbour |= each.part == Part::two && each.slot.position >= 0 && is_beside_answer(each);
      if (!each.is_on_input) continue;
      if (is_beside_answer(each) && !each.is_in_long_series) beside = *each.sample;
      const bool repeats_answer = each.hits == each.seen || each.other_hits == each.seen;
      if (each.is_constant || repeats_answer) continue;
      answers.has_unexplained = true;
      if (!each.is_in_long_series && each.error < of_like_size && (!last || each.sample->order > last->order))
        last = *each.sample;
    }
    answers.may_be_answer = beside ? beside : last;
  }

  Trials trials_;
  const Trial& input_;
  Question question_;
  Job job_;
  std::vector<Candidate> candidates_;
  ByPart<const Candidate*> chosen_;
  int fits_tried_ = 0;
};

}  // namespace

Answers find_answers(Trials trials, const Question& question, std::optional<Part> wanted, const Job& job) {
  return Finder(trials, question, job.quiet()).find(wanted);
}

}  // namespace gridlight::check
