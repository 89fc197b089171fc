#include "check/search.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "check/faulty_answer.hpp"
#include "check/light_stepper.hpp"
#include "formats/read.hpp"
#include "puzzle/solve.hpp"

namespace gridlight::check {
namespace {

/// The plain solvers take up to 30 bytes a cell.
constexpr std::int64_t most_cells = std::int64_t{1} << 24;

}  // namespace

Matches find_mistakes(const Puzzle& puzzle, Part part, const Fit& fit, const Job& job) {
  if (size_of(puzzle).area() > most_cells)
    return {
        {},
        {fmt::format("known mistakes are tried only on grids of up to {} cells", with_commas(most_cells))}};
  const std::vector<Mistake> mistakes = mistakes_of(kind_of(puzzle), part);
  const auto stage = [](const Job& whole, std::size_t index, std::size_t count) {
    const double share = 1 / static_cast<double>(count);
    return whole.part(static_cast<double>(index) * share, static_cast<double>(index + 1) * share);
  };

  Matches matches;
  std::vector<std::string_view> too_long;
  for (std::size_t m = 0; m < mistakes.size(); ++m) {
    const std::vector<Variant>& variants = mistakes[m].variants;
    for (std::size_t v = 0; v < variants.size(); ++v) {
      if (std::holds_alternative<OtherPart>(variants[v].fault) && !has_part2(puzzle)) continue;
      const Job trial = stage(stage(job, m, mistakes.size()), v, variants.size());
      trial.report(0, 1);
      try {
        const auto entry = fit(variants[v].fault, trial);
        if (!entry) continue;
        matches.findings.push_back(finding_for(kind_of(puzzle), mistakes[m], variants[v]));
        matches.findings.back().entry = *entry;
      } catch (const TooLong&) {
        too_long.push_back(mistakes[m].id);
      }
      break;
    }
  }
  if (!too_long.empty())
    matches.notes.push_back(
        fmt::format("not tried, since the faulty run does not repeat soon enough for so many steps: {}",
                    fmt::join(too_long, ", ")));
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

std::string likely_causes(const std::vector<Finding>& findings) {
  if (findings.empty()) return "No known mistake gives it.";
  if (findings.size() > 1)
    return fmt::format("{} known mistakes give it; each is a likely cause.", findings.size());
  const std::string& title = findings.front().title;
  return fmt::format("Likely cause: {}{}.", title.starts_with("Part") ? "P" : lower_case(title.substr(0, 1)),
                     title.substr(1));
}

}  // namespace gridlight::check
