#include "check/program/cause.hpp"

#include <algorithm>
#include <set>

#include "check/grids/shrink.hpp"
#include "check/grids/test_grids.hpp"

namespace gridlight::check {
namespace {

class Inquiry {
 public:
  Inquiry(Examiner& examiner, const Job& job)
      : examiner_(examiner),
        scope_(examiner.scope()),
        job_(job),
        lineup_(everyone(scope_.input, scope_.part)) {}

  Causes run(const std::optional<Attempt>& other_part) && {
    for (const Attempt* attempt : examiner_.attempts()) take_in(*attempt);
    tell_variants_apart();
    confirm();
    look_behind_first_tile();
    tell_mistakes_apart();
    if (other_part) consult(*other_part);
    const std::optional<Tiny> tiny = try_tiny_grid();
    // A last narrowing by the input leaves each suspect with its entry for that.
    take_in(examiner_.on_input());
    if (lineup_.suspects.empty() || !is_confirmed()) return {{}, {}, lineup_.notes()};

    const bool is_tiny_predicted = tiny && confirmations_.contains(&examiner_.attempt(tiny->grid));
    const auto bulk = [](const Attempt* each) { return bulk_of(each->grid); };
    Causes causes = {
        {}, is_tiny_predicted ? examiner_.attempt(tiny->grid) : *std::ranges::min(confirmations_, {}, bulk)};
    for (const Suspect& suspect : lineup_.suspects)
      if (causes.findings.empty() || causes.findings.back().id != suspect.mistake->id)
        causes.findings.push_back(
            finding_for(suspect, stands_alone() ? Certainty::likely : Certainty::possible));
    if (is_tiny_predicted) causes.findings.front().tiny = tiny;
    return causes;
  }

 private:
  /// Grids on which the program is wrong as predicted. The input may be one.
  static constexpr std::size_t least_confirmations = 3;

  FaultySolver solver_for(const Puzzle& grid) const { return {grid, scope_.question, scope_.part, job_}; }

  void take_in(const Attempt& attempt) {
    const auto evidence = attempt.evidence();
    if (lineup_.suspects.empty()) return;
    // No faulty rule explains a crash on the input. Elsewhere it may be another bug, and says nothing.
    if (!evidence && &attempt == &examiner_.on_input()) lineup_.suspects.clear();
    if (!evidence) return;
    lineup_ = narrowed(lineup_, solver_for(attempt.grid), *evidence, job_);
    if (attempt.fails()) confirmations_.insert(&attempt);
  }

  /// What the suspects say for a grid, with the right answer first.
  std::vector<std::uint64_t> predictions(const Puzzle& grid) const {
    const FaultySolver solver = solver_for(grid);
    std::vector<std::uint64_t> values = {solver.right()};
    for (const Suspect& suspect : lineup_.suspects)
      values.push_back(solver.answer(suspect.variant->fault, job_).value);
    return values;
  }

  bool stands_alone() const { return lineup_.suspects.front().mistake == lineup_.suspects.back().mistake; }

  bool splits_suspects(const Puzzle& grid) const {
    const std::vector<std::uint64_t> values = predictions(grid);
    return std::adjacent_find(values.begin() + 1, values.end(), std::not_equal_to{}) != values.end();
  }

  void tell_variants_apart() {
    for (int index = 0; index < all_test_grids && lineup_.suspects.size() > 1 && examiner_.has_time(2);
         ++index)
      if (const Puzzle grid = test_grid(scope_, index); splits_suspects(grid))
        take_in(examiner_.attempt(grid));
  }

  /// A beam that the first tile sends off the floor gives the same number on every grid, and tests nothing
  /// else.
  void look_behind_first_tile() {
    constexpr int grids = 24;
    const auto gives_same = [&](const Attempt* each) {
      return each->actual && each->actual == examiner_.on_input().actual;
    };
    if (!scope_.keeps_first_tile || !std::ranges::all_of(confirmations_, gives_same)) return;
    for (int index = 0; index < grids && !lineup_.suspects.empty() && examiner_.has_time(3); ++index)
      take_in(examiner_.attempt(test_grid(with_any_first_tile(), index)));
  }

  Scope with_any_first_tile() const {
    Scope wider = scope_;
    wider.keeps_first_tile = false;
    return wider;
  }

  /// Mistakes that still agree differ rarely, or only for another first tile.
  void tell_mistakes_apart() {
    constexpr int most_grids = 3000;
    const Scope wider = with_any_first_tile();
    for (int index = 0;
         index < most_grids && !lineup_.suspects.empty() && !stands_alone() && examiner_.has_time(2);
         ++index) {
      const Puzzle grid = test_grid(wider, index);
      if (!splits_suspects(grid)) continue;
      const Lineup before = lineup_;
      const Attempt& attempt = examiner_.attempt(grid);
      take_in(attempt);
      if (!lineup_.suspects.empty() || scope_.allows(grid)) continue;
      // That was a second bug, which the input hides.
      lineup_ = before;
      confirmations_.erase(&attempt);
      return;
    }
  }

  /// Rivals that agree in this part may differ in the other. If none fits there, that has a bug of its own.
  void consult(const Attempt& other_part) {
    if (lineup_.suspects.empty() || stands_alone() || !other_part.actual) return;
    const FaultySolver solver(scope_.input, scope_.question, other_than(scope_.part), job_);
    std::vector<Suspect> fitting = lineup_.suspects;
    std::erase_if(fitting, [&](const Suspect& suspect) {
      const bool spares_it = suspect.mistake->only_in == scope_.part;
      return other_part.evidence() !=
             (spares_it ? solver.right() : solver.answer(suspect.variant->fault, job_).value);
    });
    if (!fitting.empty()) lineup_.suspects = fitting;
  }

  /// A quick program is also tried where the suspect is right, since a look-alike may be wrong there.
  void confirm() {
    constexpr int extra_grids = 24;
    constexpr double share_for_extras = 0.1;
    for (int index = 0; index < all_test_grids && !lineup_.suspects.empty() && examiner_.has_time(3);
         ++index) {
      const bool is_extra = index < extra_grids && examiner_.has_time(share_for_extras);
      if (!is_extra && is_confirmed()) return;
      const Puzzle grid = test_grid(scope_, index);
      if (examiner_.has_tried(grid)) continue;
      if (const std::vector<std::uint64_t> values = predictions(grid); is_extra || values[0] != values[1])
        take_in(examiner_.attempt(grid));
    }
  }

  bool is_confirmed() const { return confirmations_.size() >= least_confirmations; }

  std::optional<Tiny> try_tiny_grid() {
    if (lineup_.suspects.empty()) return std::nullopt;
    const Fault& fault = lineup_.suspects.front().variant->fault;
    std::optional<Tiny> tiny = tiny_for(fault, scope_, job_);
    if (tiny) take_in(examiner_.attempt(tiny->grid));
    const bool is_still_first =
        !lineup_.suspects.empty() && &lineup_.suspects.front().variant->fault == &fault;
    return is_still_first ? tiny : try_tiny_grid();
  }

  Examiner& examiner_;
  const Scope& scope_;
  Job job_;
  Lineup lineup_;
  std::set<const Attempt*> confirmations_;
};

}  // namespace

Causes find_causes(Examiner& examiner, const std::optional<Attempt>& other_part, const Job& job) {
  return Inquiry(examiner, job.quiet()).run(other_part);
}

}  // namespace gridlight::check
