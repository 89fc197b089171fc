#include "check/program/candidate.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "check/grids/cells.hpp"
#include "check/mistakes/search.hpp"

namespace gridlight::check {
namespace {

constexpr double near = 0.35;

double error_of(std::int64_t value, std::uint64_t right) {
  const auto [a, b] = std::pair(std::abs(static_cast<double>(value)), static_cast<double>(right));
  return std::abs(a - b) / (a + b + 1);
}

bool is_among_numbers(std::int64_t value, std::initializer_list<std::int64_t> numbers) {
  return std::ranges::count(numbers, value) > 0;
}

bool differs_for_one_grid(const Slot& slot, const Trial& trial, Trials trials) {
  return std::ranges::any_of(trials, [&](const Trial* other) {
    const Number* const again = other->numbers.at(slot);
    return again != nullptr && again->value != trial.numbers.at(slot)->value && other->grid == trial.grid;
  });
}

Candidate weigh(const Slot& slot, Part part, Trials trials) {
  const Trial& input = *trials.front();
  Candidate candidate = {slot, part};
  std::set<std::int64_t> values;
  ByPart<std::set<std::int64_t>> hits;
  std::vector<double> errors_on_probes;
  for (const Trial* trial : trials) {
    const Number* const number = trial->numbers.at(slot);
    if (number == nullptr) continue;
    if (candidate.seen++ == 0) candidate.sample = number;
    values.insert(number->value);
    for (const Part each : both_parts)
      if (trial->right.of(each) && std::cmp_equal(number->value, trial->right.of(each)->value))
        hits[each].insert(number->value);
    if (trial == &input) candidate.is_right_on_input = !hits[part].empty();
    if (trial != &input) errors_on_probes.push_back(error_of(number->value, trial->right.of(part)->value));
    candidate.is_in_long_series |= trial->numbers.is_in_long_series(slot);
    candidate.is_noise |= number->looks_like_timing || differs_for_one_grid(slot, *trial, trials);
  }
  candidate.is_on_input = input.numbers.at(slot) != nullptr;
  candidate.is_constant = candidate.seen > 1 && values.size() == 1;
  candidate.hits = hits[part].size();
  candidate.other_hits = hits[other_than(part)].size();
  candidate.error = errors_on_probes.empty() || candidate.is_constant
                        ? error_of(candidate.sample->value, input.right.of(part)->value)
                        : std::reduce(errors_on_probes.begin(), errors_on_probes.end()) /
                              static_cast<double>(errors_on_probes.size());
  return candidate;
}

/// People change their code for Part 2 and leave "Part 1" in. So that name counts against a number that
/// answers Part 2 only where there is a "Part 2" as well.
void weigh_labels(std::vector<Candidate>& candidates) {
  const auto any = [&](auto is_so) { return std::ranges::any_of(candidates, is_so); };
  const bool names_part2 = any([](const Candidate& each) {
    return each.sample->label == Part::two && !each.is_noise && !each.is_in_long_series &&
           !each.is_of_example();
  });
  ByPart<bool> binds;
  for (const Part part : both_parts) {
    const bool is_answered_anyway = any([&](const Candidate& each) {
      return each.part == part && each.is_right_on_input && each.sample->label != other_than(part);
    });
    binds[part] = names_part2 && !is_answered_anyway;
  }
  for (Candidate& each : candidates)
    each.is_labelled = each.sample->label == each.part && (names_part2 || each.other_hits <= each.hits);
  std::erase_if(candidates, [&](const Candidate& each) {
    const Part other = other_than(each.part);
    return each.sample->label == other && each.sample->is_labelled_on_its_line && binds[other];
  });
}

auto rank_of(const Candidate& candidate) {
  const bool has_own_words = !candidate.slot.words.ends_with('*');
  return std::tuple(candidate.is_right_on_input && !candidate.is_in_long_series, candidate.is_labelled,
                    candidate.is_right_on_input, candidate.hits, !candidate.is_constant, !candidate.is_noise,
                    candidate.seen, candidate.sample->order, has_own_words, candidate.slot.position >= 0);
}

/// Programs number entries in many ways: by row or column, from 0 or 1, and with the sides in turn or one by
/// one.
bool names_entry(std::int64_t value, beams::Entry entry, Size size) {
  const int count = entries_on(entry.side, size);
  return is_among_numbers(entry.index, {value, value - 1, value % count, value / 2, value / 4}) ||
         is_among_numbers(value, {-1, 0, count - 1});
}

bool describes_grid(std::int64_t value, const Trial& trial) {
  const Size size = size_of(trial.grid);
  if (is_among_numbers(value, {size.width, size.height, size.area(), beams::entry_count(size),
                               std::ssize(filled_cells(trial.grid))}))
    return true;
  const auto* floor = std::get_if<beams::Floor>(&trial.grid);
  if (floor == nullptr || value >= beams::entry_count(size)) return false;
  const auto best = beams::score_entries(*floor, {}, beams::Wanted::best_entries).best_entries();
  return std::ranges::any_of(best, [&](beams::Entry entry) { return names_entry(value, entry, size); });
}

}  // namespace

bool Candidate::is_credible() const {
  if (is_constant) return false;
  if (is_right_on_input && (hits >= other_hits || is_labelled)) return true;
  const bool is_said_to_be = is_labelled && !is_noise && !is_in_long_series;
  return can_be_wrong() && (follows_part() || (is_said_to_be && error < near));
}

bool Candidate::is_chatter() const {
  const std::string line = lower_case(sample->line);
  const auto holds = [&](const char* word) { return line.find(word) != std::string::npos; };
  return !varies() && (std::ranges::any_of(std::array{"test", "ample", "demo", "expect", "passed"}, holds) ||
                       (is_constant && is_among_numbers(sample->value, {16, 18, 2015, 2023})));
}

bool Candidate::is_of_example() const {
  return is_chatter() || (!varies() && is_answer_to_example(sample->value));
}

std::vector<Candidate> candidates_in(Trials trials) {
  const Trial& input = *trials.front();
  // Unless the run on the input was cut short, its answers are among its numbers.
  std::set<Slot> slots;
  for (const Trial* trial : input.failure ? trials : trials.first(1))
    for (const Slot& slot : trial->numbers.slots()) slots.insert(slot);
  std::vector<Candidate> candidates;
  for (const Slot& slot : slots)
    for (const Part part : both_parts)
      if (input.right.of(part)) candidates.push_back(weigh(slot, part, trials));
  if (input.right.part2) weigh_labels(candidates);
  std::ranges::stable_sort(candidates, std::greater{}, rank_of);
  return candidates;
}

bool has_suspect(const Candidate& candidate, Trials trials, const Question& question, const Job& job) {
  Lineup lineup = everyone(trials.front()->grid, candidate.part);
  // The input is the most work, so it comes last.
  for (auto trial = trials.rbegin(); trial != trials.rend() && !lineup.suspects.empty(); ++trial)
    if (const Number* number = (*trial)->numbers.at(candidate.slot))
      lineup = narrowed(lineup, {(*trial)->grid, question, candidate.part}, number->value, job);
  return !lineup.suspects.empty();
}

bool is_beside(const Candidate& candidate, const Candidate& known, Trials trials) {
  const auto& [words, position] = candidate.slot;
  if (candidate.is_noise || !candidate.can_be_wrong() || words.ends_with('*')) return false;
  // The known answer may have been found elsewhere, and stand here a second time.
  const auto holds_known = [&](const Slot& slot) {
    return std::ranges::all_of(trials, [&](const Trial* trial) {
      const Number* const here = trial->numbers.at(slot);
      const Number* const answer = trial->numbers.at(known.slot);
      return answer == nullptr || (here != nullptr && here->value == answer->value);
    });
  };
  const bool is_first = candidate.part == Part::one;
  const int next = position + (is_first ? 1 : -1);
  if ((next < 0) == (position < 0) && holds_known({words, next})) return true;

  // A constant on the same line is rather a label, as in "Task 2: 51".
  constexpr int last_day = 25;
  const bool is_bare = words.empty() && !is_among(':', candidate.sample->line);
  const bool may_be_label = !known.is_constant || candidate.sample->value <= last_day;
  if (candidate.is_constant && !is_bare && may_be_label) return false;
  return is_first ? holds_known({words + '#', position})
                  : words.ends_with('#') && holds_known({words.substr(0, words.size() - 1), position});
}

bool is_side_remark(const Candidate& candidate, Trials trials) {
  std::set<std::size_t> lengths;
  bool describes_each = true;
  for (const Trial* trial : trials) {
    const Number* const number = trial->numbers.at(candidate.slot);
    if (number == nullptr) continue;
    if (!trial->failure) lengths.insert(trial->numbers.length_of_series(candidate.slot));
    describes_each = describes_each && describes_grid(number->value, *trial);
  }
  return describes_each ||
         (candidate.part == Part::one && (lengths.size() > 1 || candidate.is_in_long_series));
}

}  // namespace gridlight::check
