#include "check/search.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "check/faulty_answer.hpp"

#include "base/parallel.hpp"
#include "formats/read.hpp"
#include "puzzle/solve.hpp"

namespace gridlight::check {
namespace {

/// Every faulty rule is run over the whole grid, which at this size takes some seconds.
constexpr std::int64_t most_cells = std::int64_t{1} << 24;

struct Trial {
  const Mistake* mistake;
  const Variant* variant;
  std::optional<beams::Entry> entry = {};
  bool was_too_long = false;
};

std::vector<Trial> trials_of(const std::vector<Mistake>& mistakes, const Puzzle& puzzle) {
  std::vector<Trial> trials;
  for (const Mistake& mistake : mistakes)
    for (const Variant& variant : mistake.variants)
      if (has_part2(puzzle) || !std::holds_alternative<OtherPart>(variant.fault))
        trials.push_back({&mistake, &variant});
  return trials;
}

std::string note_on(const std::vector<std::string_view>& too_long, Kind kind) {
  return fmt::format("{}: {}",
                     kind == Kind::beams
                         ? "tried from some entries only, since the floor is so large"
                         : "not tried, since the faulty run does not repeat soon enough for so many steps",
                     fmt::join(too_long, ", "));
}

}  // namespace

Matches find_mistakes(const Puzzle& puzzle, Part part, const Fit& fit, const Job& job) {
  if (size_of(puzzle).area() > most_cells)
    return {
        {},
        {fmt::format("known mistakes are tried only on grids of up to {} cells", with_commas(most_cells))}};
  const std::vector<Mistake> mistakes = mistakes_of(kind_of(puzzle), part);
  std::vector<Trial> trials = trials_of(mistakes, puzzle);
  parallel_tasks(trials.size(), job, [&](std::size_t index, const Job& task) {
    try {
      trials[index].entry = fit(trials[index].variant->fault, task);
    } catch (const TooLong&) {
      trials[index].was_too_long = true;
    }
  });

  Matches matches;
  std::vector<std::string_view> too_long;
  for (const Mistake& mistake : mistakes) {
    const auto fits = [&](const Trial& trial) { return trial.mistake == &mistake && trial.entry; };
    const auto is_open = [&](const Trial& trial) { return trial.mistake == &mistake && trial.was_too_long; };
    if (const auto found = std::ranges::find_if(trials, fits); found != trials.end()) {
      matches.findings.push_back(finding_for(kind_of(puzzle), mistake, *found->variant));
      matches.findings.back().entry = *found->entry;
    } else if (std::ranges::any_of(trials, is_open)) {
      too_long.push_back(mistake.id);
    }
  }
  if (!too_long.empty()) matches.notes.push_back(note_on(too_long, kind_of(puzzle)));
  return matches;
}

Finding finding_for(Kind kind, const Mistake& mistake, const Variant& variant) {
  const Tiny& tiny = variant.tiny;
  const Puzzle puzzle = formats::read_puzzle(tiny.grid, {.kind = kind}).puzzle;
  const Question question = {.entry = {}, .steps = tiny.steps};
  const std::string when = kind == Kind::lights ? " after " + counted(tiny.steps, "step") : "";
  return {
      .id = std::string(mistake.id),
      .title = std::string(mistake.title),
      .explanation = std::string(mistake.explanation),
      .variant = variant.name,
      .tiny_grid = tiny.grid,
      .tiny_question = fmt::format("Part {}{}", static_cast<int>(tiny.part), when),
      .tiny_right = answer_to(puzzle, question, tiny.part),
      .tiny_faulty = FaultySolver(puzzle, question, tiny.part).answer(variant.fault, std::nullopt, {}).value,
      .fault = variant.fault};
}

std::string likely_causes(const std::vector<Finding>& findings, bool tried_all) {
  if (findings.empty())
    return tried_all ? "No known mistake gives it." : "No cause was found, but not all could be tried.";
  if (findings.size() > 1)
    return fmt::format("{} known mistakes give it; each is a likely cause.", findings.size());
  const std::string& title = findings.front().title;
  return fmt::format("Likely cause: {}{}.", title.starts_with("Part") ? "P" : lower_case(title.substr(0, 1)),
                     title.substr(1));
}

}  // namespace gridlight::check
