#include "check/mistakes/search.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "check/grids/shrink.hpp"
#include "check/grids/test_grids.hpp"
#include "formats/read.hpp"

namespace gridlight::check {
namespace {

/// The one cap on work: the cells that all variants of a mistake may go through for one grid. At the puzzle's
/// size the largest family needs under half of it.
constexpr double most_work = 1 << 30;

Tiny tiny_on(const Puzzle& grid, const Fault& fault, const Scope& scope, const Job& job) {
  const FaultySolver solver(grid, scope.question, scope.part, job);
  const std::string when =
      kind_of(grid) == Kind::lights ? " after " + counted(scope.question.steps, "step") : "";
  return {grid, name_of(scope.part) + when, solver.right(), solver.answer(fault, job).value};
}

}  // namespace

std::vector<std::string> Lineup::notes() const {
  if (untried.empty()) return {};
  return {fmt::format("not tried, since it is too much work on this grid: {}", fmt::join(untried, ", "))};
}

Lineup everyone(const Puzzle& puzzle, Part part) {
  Lineup lineup;
  for (const Mistake& mistake : mistakes_of(kind_of(puzzle), part))
    for (const Variant& variant : mistake.variants)
      if (has_part2(puzzle) || !std::holds_alternative<OtherPart>(variant.fault))
        lineup.suspects.push_back({&mistake, &variant});
  return lineup;
}

Lineup narrowed(Lineup lineup, const FaultySolver& solver, const Fit& fit, const Job& job) {
  std::map<std::string_view, double> work;
  for (const Suspect& suspect : lineup.suspects)
    work[suspect.mistake->id] += solver.work_for(suspect.variant->fault);
  for (const auto& [id, cells] : work)
    if (cells > most_work) lineup.untried.push_back(id);
  std::erase_if(lineup.suspects,
                [&](const Suspect& suspect) { return work[suspect.mistake->id] > most_work; });

  std::vector<std::optional<beams::Entry>> entries(lineup.suspects.size());
  parallel_tasks(entries.size(), job, [&](std::size_t index, const Job& task) {
    entries[index] = fit(lineup.suspects[index].variant->fault, task);
  });
  std::vector<Suspect> fitting;
  for (std::size_t i = 0; i < entries.size(); ++i)
    if (entries[i]) fitting.push_back({lineup.suspects[i].mistake, lineup.suspects[i].variant, *entries[i]});
  return {fitting, lineup.untried};
}

Lineup narrowed(Lineup lineup, const FaultySolver& solver, std::uint64_t answer, const Job& job) {
  const Fit gives_answer = [&](const Fault& fault, const Job& task) {
    const FaultyAnswer faulty = solver.answer(fault, task, {answer, answer});
    return faulty.value == answer ? std::optional(faulty.entry) : std::nullopt;
  };
  return narrowed(std::move(lineup), solver, gives_answer, job);
}

std::optional<Tiny> tiny_for(const Fault& fault, const Scope& scope, const Job& job) {
  constexpr double most_work_to_shrink = most_work / 8;
  double work = 0;
  const auto shows_fault = [&](const Puzzle& grid) {
    const FaultySolver solver(grid, scope.question, scope.part, job);
    work += solver.work_for(fault);
    return solver.answer(fault, job).value != solver.right();
  };
  const auto judge = [&](const Puzzle& smaller) {
    if (work > most_work_to_shrink) return Shrinking::stop;
    return shows_fault(smaller) ? Shrinking::keep : Shrinking::reject;
  };

  // Shrinking often sticks short of the smallest, so it starts from a few grids.
  constexpr std::size_t starts = 4;
  std::vector<Puzzle> shrunk;
  for (int index = 0; index < small_test_grids && shrunk.size() < starts && work <= most_work_to_shrink;
       ++index)
    if (const Puzzle grid = test_grid(scope, index); shows_fault(grid))
      shrunk.push_back(shrink(grid, scope, judge));
  if (shrunk.empty()) return std::nullopt;
  return tiny_on(std::ranges::min(shrunk, {}, bulk_of), fault, scope, job);
}

Finding finding_for(const Suspect& suspect, Certainty certainty) {
  const Mistake& mistake = *suspect.mistake;
  return {.id = std::string(mistake.id),
          .title = std::string(mistake.title),
          .explanation = std::string(mistake.explanation),
          .variant = suspect.variant->name,
          .certainty = certainty,
          .fault = suspect.variant->fault,
          .entry = suspect.entry};
}

std::vector<Finding> findings_for(const Lineup& lineup, const Scope& scope, Certainty at_best,
                                  const Job& job) {
  // A family of more variants than this has a fair chance to hit a wrong answer that lies near the right one.
  constexpr std::size_t few_variants = 30;
  constexpr std::size_t few_mistakes = 2;
  std::vector<Suspect> firsts = lineup.suspects;
  const auto repeats = std::ranges::unique(firsts, {}, &Suspect::mistake);
  firsts.erase(repeats.begin(), repeats.end());
  const auto is_narrow = [](const Suspect& suspect) {
    return suspect.mistake->variants.size() <= few_variants;
  };
  const auto narrow = static_cast<std::size_t>(std::ranges::count_if(firsts, is_narrow));
  std::ranges::stable_partition(firsts, is_narrow);

  std::vector<Finding> findings;
  for (const Suspect& suspect : firsts) {
    const bool has_rival = is_narrow(suspect) ? narrow > 1 : firsts.size() > 1;
    const bool is_weak = !is_narrow(suspect) || narrow > few_mistakes;
    const Certainty certainty = at_best == Certainty::likely ? (has_rival ? Certainty::possible : at_best)
                                                             : (is_weak ? Certainty::weak : at_best);
    Finding& finding = findings.emplace_back(finding_for(suspect, certainty));
    const Variant& variant = *suspect.variant;
    // An example is drawn for Part 1, with the puzzle's own question.
    finding.tiny = variant.example.empty() ? tiny_for(variant.fault, scope, job.quiet())
                                           : tiny_on(formats::read_puzzle(variant.example).puzzle,
                                                     variant.fault, {scope.input, {}}, job.quiet());
  }
  return findings;
}

}  // namespace gridlight::check
