#include "puzzle/solve.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"

namespace gridlight::cli {
namespace {

void add_scores(Json& object, const Solution& solution, const beams::Scores& scores, bool all_entries) {
  Json& best = object["best_entries"];
  if (solution.part2)
    for (const beams::Entry entry : scores.best_entries()) best.push_back(name_of(entry));
  if (!all_entries) return;
  for (const beams::Side side : beams::all_sides)
    object["entries"][std::string(name_of(side))] =
        std::span(scores.by_entry)
            .subspan(beams::number_of({side, 0}, scores.floor), entries_on(side, scores.floor));
}

Json cycle_of(const std::optional<Answer>& answer) {
  if (!answer || !answer->cycle) return nullptr;
  return {{"step", answer->cycle->step}, {"period", answer->cycle->period}};
}

Json to_json(const std::string& file, const formats::Loaded& loaded, const Solution& solution,
             const Options& options) {
  const auto value_of = [](const std::optional<Answer>& answer) {
    return answer ? Json(answer->value) : Json();
  };
  Json object = {{"file", file},
                 {"kind", name_of(kind_of(loaded.puzzle))},
                 {"width", size_of(loaded.puzzle).width},
                 {"height", size_of(loaded.puzzle).height},
                 {"part1", value_of(solution.part1)},
                 {"part2", value_of(solution.part2)},
                 {"notes", loaded.notes}};
  if (solution.scores) add_scores(object, solution, *solution.scores, options.all_entries);
  if (const auto* setup = std::get_if<lights::Setup>(&loaded.puzzle)) {
    object["steps"] = options.question.steps;
    object["rule"] = name_of(setup->rule);
    object["edges"] = name_of(setup->edges);
    object["settles"] = {{"part1", cycle_of(solution.part1)}, {"part2", cycle_of(solution.part2)}};
  }
  if (!loaded.remarks.name.empty()) object["name"] = loaded.remarks.name;
  return object;
}

std::string to_lines(const std::string& file, const Solution& solution, const Options& options) {
  std::string text = options.files.size() > 1 && !options.part ? printable(file) + ":\n" : "";
  for (const Part part : {Part::one, Part::two})
    if (const auto& answer = solution.of(part))
      text += options.part ? fmt::format("{}\n", answer->value)
                           : fmt::format("Part {}: {}\n", static_cast<int>(part), answer->value);
  if (const auto& scores = solution.scores; scores && options.all_entries)
    for (const beams::Entry entry : beams::all_entries(scores->floor))
      text += fmt::format("{} {}\n", name_of(entry), scores->of(entry));
  return text;
}

}  // namespace

int run_solve(const Options& options) {
  return for_each_puzzle(
      options, [&](const std::string& file, const formats::Loaded& loaded, const Job& job) {
        const Request request = {
            .only = options.part, .every_entry = options.all_entries, .cycles = options.json};
        const Solution solution = solve(loaded.puzzle, options.question, request, job);
        if (options.json) {
          print_json(to_json(file, loaded, solution, options));
        } else {
          print(to_lines(file, solution, options));
        }
        return success;
      });
}

}  // namespace gridlight::cli
