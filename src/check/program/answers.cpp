#include "check/program/answers.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "check/mistakes/search.hpp"

namespace gridlight::check {
namespace {

/// What the trials show of one slot, taken as the answer to one part.
struct Candidate {
  Slot slot;
  Part part;
  const Number* sample = nullptr;  ///< the input's, if it has one
  bool is_on_input = false;
  bool is_right_on_input = false;
  bool is_constant = false;  ///< over several grids
  bool is_noise = false;     ///< it looks like a timing, or has differed for one grid
  bool is_in_long_series = false;
  bool is_labelled = false;
  std::size_t seen = 0;
  std::size_t hits = 0;        ///< different right answers that it has held
  std::size_t other_hits = 0;  ///< the same for the other part
  double error = 0;
  bool fits_mistake = false;

  bool follows_part() const { return hits >= 2 && (hits > other_hits || is_labelled); }
  /// A wrong Part 2 can equal the right Part 1 on a grid or two.
  bool may_hit_by_luck() const { return !is_right_on_input && !is_labelled && hits + 2 < seen; }
  /// Progress can hold the right answer anywhere, but only its last number is ever the program's word.
  bool can_be_wrong() const { return !is_in_long_series || slot.position < 0; }
};

auto rank_of(const Candidate& candidate) {
  const bool has_own_words = !candidate.slot.words.ends_with('*');
  return std::tuple(candidate.is_right_on_input && !candidate.is_in_long_series, candidate.is_labelled,
                    candidate.is_right_on_input, candidate.hits, !candidate.is_constant, !candidate.is_noise,
                    candidate.seen, candidate.sample->order, has_own_words, candidate.slot.position >= 0);
}

double error_of(std::int64_t value, std::uint64_t right) {
  const auto [a, b] = std::pair(std::abs(static_cast<double>(value)), static_cast<double>(right));
  return std::abs(a - b) / (a + b + 1);
}

class Finder {
 public:
  Finder(std::span<const Trial* const> trials, const Question& question, const Job& job)
      : trials_(trials), input_(*trials.front()), question_(question), job_(job) {
    // Unless the run on the input was cut short, its answers are among its numbers.
    std::set<Slot> slots;
    for (const Trial* trial : input_.failure ? trials : trials.first(1))
      for (const Slot& slot : trial->numbers.slots()) slots.insert(slot);
    for (const Slot& slot : slots)
      for (const Part part : both_parts)
        if (input_.right.of(part)) candidates_.push_back(weigh(slot, part));
    for (Candidate& candidate : candidates_) candidate.is_labelled = has_true_label(candidate);
    std::ranges::stable_sort(candidates_, std::greater{}, rank_of);
  }

  Answers find(std::optional<Part> wanted) && {
    choose([](const Candidate& candidate) { return is_credible(candidate) && !candidate.may_hit_by_luck(); });
    choose([&](Candidate& candidate) { return fits_mistake(candidate); });
    choose(is_credible);
    // If nothing follows the grid, the program may not read ours.
    if (is_empty()) choose([](const Candidate& candidate) { return candidate.is_right_on_input; });
    choose([&](const Candidate& candidate) { return is_stated(candidate); });
    if (is_empty()) guess(wanted);
    choose([&](const Candidate& candidate) { return is_twin(candidate); });
    if (wanted && chosen_[*wanted] == nullptr && !input_.failure) guess(wanted);

    Answers answers = {};
    note_unexplained(answers);
    for (const Candidate* chosen : chosen_.values)
      if (chosen != nullptr)
        answers.slots[chosen->part] = {chosen->slot, chosen->follows_part() || chosen->fits_mistake,
                                       chosen->seen > 1 && !chosen->is_constant, chosen->error};
    return answers;
  }

 private:
  Candidate weigh(const Slot& slot, Part part) const {
    Candidate candidate = {slot, part};
    std::set<std::int64_t> values;
    ByPart<std::set<std::int64_t>> hits;
    double errors = 0;
    for (const Trial* trial : trials_) {
      const Number* number = trial->numbers.at(slot);
      if (number == nullptr) continue;
      if (candidate.seen++ == 0) candidate.sample = number;
      values.insert(number->value);
      for (const Part each : both_parts)
        if (trial->right.of(each) && std::cmp_equal(number->value, trial->right.of(each)->value))
          hits[each].insert(number->value);
      if (trial == &input_) candidate.is_right_on_input = !hits[part].empty();
      if (trial != &input_ || trials_.size() == 1)
        errors += error_of(number->value, trial->right.of(part)->value);
      candidate.is_in_long_series |= trial->numbers.is_in_long_series(slot);
      candidate.is_noise |=
          number->looks_like_timing || std::ranges::any_of(trials_, [&](const Trial* other) {
            const Number* again = other->numbers.at(slot);
            return again != nullptr && again->value != number->value && other->grid == trial->grid;
          });
    }
    candidate.is_on_input = input_.numbers.at(slot) != nullptr;
    candidate.is_constant = candidate.seen > 1 && values.size() == 1;
    candidate.hits = hits[part].size();
    candidate.other_hits = hits[other_than(part)].size();
    const std::size_t on_probes = candidate.seen - (candidate.is_on_input ? 1 : 0);
    candidate.error = on_probes > 0 && !candidate.is_constant
                          ? errors / static_cast<double>(on_probes)
                          : error_of(candidate.sample->value, input_.right.of(part)->value);
    return candidate;
  }

  /// People change their code for Part 2 and leave "Part 1" in.
  bool has_true_label(const Candidate& candidate) const {
    if (candidate.sample->label != candidate.part) return false;
    return candidate.other_hits <= candidate.hits ||
           std::ranges::any_of(candidates_, [&](const Candidate& other) {
             return other.sample->label == other_than(candidate.part);
           });
  }

  static bool is_credible(const Candidate& candidate) {
    constexpr double near = 0.35;
    if (candidate.is_constant) return false;
    if (candidate.is_right_on_input && (candidate.hits >= candidate.other_hits || candidate.is_labelled))
      return true;
    const bool is_said_to_be = candidate.is_labelled && !candidate.is_noise && !candidate.is_in_long_series;
    return candidate.can_be_wrong() &&
           (candidate.follows_part() || (is_said_to_be && candidate.error < near));
  }

  bool fits_mistake(Candidate& candidate) {
    constexpr std::size_t least_trials = 3;
    constexpr int most_tries = 40;
    if (candidate.is_constant || candidate.is_noise || !candidate.can_be_wrong() ||
        candidate.seen < least_trials || candidate.other_hits == candidate.seen || fits_tried_++ > most_tries)
      return false;
    return candidate.fits_mistake = has_suspect(candidate, trials_);
  }

  /// Whether one mistake gives all of its numbers in these trials.
  bool has_suspect(const Candidate& candidate, std::span<const Trial* const> trials) const {
    Lineup lineup = everyone(input_.grid, candidate.part);
    // The input is the most work, so it comes last.
    for (auto trial = trials.rbegin(); trial != trials.rend() && !lineup.suspects.empty(); ++trial)
      if (const Number* number = (*trial)->numbers.at(candidate.slot))
        lineup = narrowed(lineup, {(*trial)->grid, question_, candidate.part}, number->value, job_);
    return !lineup.suspects.empty();
  }

  static bool is_of_example(const Candidate& candidate) {
    constexpr std::array<std::int64_t, 4> examples_answers = {46, 51, 4, 17};
    const std::string line = lower_case(candidate.sample->line);
    const auto holds = [&](const char* word) { return line.find(word) != std::string::npos; };
    return (candidate.is_constant || candidate.seen == 1) &&
           (std::ranges::any_of(std::array{"test", "ample", "demo", "expect"}, holds) ||
            std::ranges::count(examples_answers, candidate.sample->value) > 0);
  }

  /// "Part 2: 0" is the program's word, however far off. The example's answers are not.
  bool is_stated(const Candidate& candidate) const {
    const bool is_progress =
        candidate.is_in_long_series || (candidate.sample->is_on_stderr && input_.failure);
    // A program that calls both of its answers "Part 1" has no other.
    const Candidate* const known = chosen_[other_than(candidate.part)];
    if (candidate.is_constant && known != nullptr && !known->is_constant &&
        known->sample->label == candidate.part)
      return false;
    return candidate.is_labelled && !candidate.is_noise && !is_progress && !is_of_example(candidate);
  }

  /// Whether it stands where the other answer would: just before or after a known one, behind the same words.
  bool is_beside_answer(const Candidate& candidate) const {
    const Candidate* const known = chosen_[other_than(candidate.part)];
    if (known == nullptr || candidate.is_noise || candidate.is_in_long_series ||
        candidate.slot.words.ends_with('*') || candidate.other_hits == candidate.seen)
      return false;
    const Slot& first = candidate.part == Part::one ? candidate.slot : known->slot;
    const Slot& second = candidate.part == Part::one ? known->slot : candidate.slot;
    // A constant on the same line is rather a label, as in "Task 2: 51".
    constexpr int last_day = 25;
    const bool may_share_line =
        !candidate.is_constant || (known->is_constant && candidate.sample->value > last_day);
    return second == Slot{first.words, first.position + 1} ||
           (may_share_line && second == Slot{first.words + '#', first.position});
  }

  bool is_twin(const Candidate& candidate) const {
    if (!is_beside_answer(candidate)) return false;
    const Candidate* const known = chosen_[other_than(candidate.part)];
    // Some mistakes always give 1. A program that reads another file gives the input's number for every grid.
    if (candidate.is_constant && !is_of_example(candidate) &&
        has_suspect(candidate, known->is_constant ? trials_.first(1) : trials_))
      return true;
    if (candidate.is_constant != known->is_constant) return false;
    // Beside a right answer it may be the best entry's number or a timing, so it needs more in its favour.
    constexpr double very_near = 0.15;
    return !known->is_right_on_input || candidate.hits > 0 || candidate.error < very_near ||
           (candidate.part == Part::two && is_at_least_part1(candidate));
  }

  /// As the best score is, and a board's count with stuck corners nearly is, on every grid.
  bool is_at_least_part1(const Candidate& candidate) const {
    return candidate.seen > 1 && std::ranges::all_of(trials_, [&](const Trial* trial) {
             const Number* const number = trial->numbers.at(candidate.slot);
             return number == nullptr || std::cmp_greater_equal(number->value, trial->right.part1->value);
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
      if (each.part == wanted.value_or(each.part) && !each.is_noise && !is_last_words &&
          (!each.is_in_long_series || each.slot.position == -1))
        open.push_back(&each);
    }
    if (open.empty()) return;
    const Candidate* const best = std::ranges::max(open, {}, [](const Candidate* each) {
      return std::tuple(!each->is_constant, !each->sample->is_on_stderr, -each->error, rank_of(*each));
    });
    chosen_[best->part] = best;
  }

  void note_unexplained(Answers& answers) const {
    constexpr double of_like_size = 0.5;
    std::optional<Number> beside;
    for (const Candidate& each : candidates_) {
      if (each.is_on_input && is_beside_answer(each) && !is_taken(each.slot) && !is_of_example(each))
        beside = *each.sample;
      const bool repeats_answer = each.hits == each.seen || each.other_hits == each.seen;
      if (!each.is_on_input || each.is_constant || each.is_noise || repeats_answer || is_taken(each.slot))
        continue;
      answers.has_unexplained = true;
      std::optional<Number>& last = answers.may_be_answer;
      if (!each.is_in_long_series && each.error < of_like_size && (!last || each.sample->order > last->order))
        last = *each.sample;
    }
    if (beside) answers.may_be_answer = beside;
  }

  std::span<const Trial* const> trials_;
  const Trial& input_;
  Question question_;
  Job job_;
  std::vector<Candidate> candidates_;  ///< the best first
  ByPart<const Candidate*> chosen_;
  int fits_tried_ = 0;
};

}  // namespace

Answers find_answers(std::span<const Trial* const> trials, const Question& question,
                     std::optional<Part> wanted, const Job& job) {
  return Finder(trials, question, job.quiet()).find(wanted);
}

}  // namespace gridlight::check
