#include <fmt/core.h>

#include "base/read_file.hpp"
#include "cli/check_result.hpp"
#include "cli/commands.hpp"

namespace gridlight::cli {
namespace {

CheckResult check_program(const Puzzle& puzzle, const Options& options, Part part, const Job& job) {
  const bool hint = options.check.hint;
  const check::Program program = {options.check.program, check::Seconds(options.check.time_limit)};
  const check::Investigation found =
      find_counterexample(puzzle, options.question, part, program, job.part(0, 0.8));
  CheckResult result;
  if (const auto answer = found.on_input.actual) {
    check::Diagnosis diagnosis = check::diagnose(puzzle, options.question, part, *answer, job.part(0.8, 0.9));
    if (const auto& other = found.on_another; other && other->actual)
      drop_coincidences(diagnosis, other->puzzle, options.question, part, *other->actual, job.part(0.9, 1));
    result = result_of(diagnosis, hint);
    if (!hint) result.details["answer"] = *answer;
    result.text.insert(
        0, hint ? "Your program prints a number. " : fmt::format("Your program prints {}. ", *answer));
  } else {
    result.text = fmt::format("On this input your program {}.\n", found.on_input.behaviour);
  }
  result.details["outcome"] = name_of(found.on_input.outcome);
  result.details["runs"] = found.runs;
  result.details["counterexample"] = nullptr;
  result.notes.insert(result.notes.end(), found.notes.begin(), found.notes.end());
  if (!result.correct) add_counterexample(result, found, hint);
  return result;
}

int show(const std::string& file, const Puzzle& puzzle, CheckResult result, const Options& options) {
  if (!options.part && !result.correct && result.findings.empty() && has_part2(puzzle))
    result.notes.emplace_back("this is about Part 1; for Part 2, add --part 2");
  const std::string unusual = departures(puzzle, options.question, options.part.value_or(Part::one));
  if (!unusual.empty())
    result.notes.push_back("this verdict is for " + unusual + ", which is not what the puzzle asks");
  print_result(file, result, options.json);
  return result.correct ? success : found_difference;
}

}  // namespace

int run_check(const Options& options) {
  const CheckOptions& given = options.check;
  const Part part = options.part.value_or(Part::one);
  if (!given.answer && !given.grid && given.program.empty())
    throw Error(
        "say what you have: --answer N, --grid FILE with your debug output, or --run -- YOUR PROGRAM");
  if (given.grid == "-" && options.files.front() == "-")
    throw Error("the puzzle and --grid cannot both come from standard input; put one in a file");

  return for_each_puzzle(options, [&](const std::string& file, const formats::Loaded& loaded,
                                      const Job& job) {
    const Puzzle& puzzle = loaded.puzzle;
    if (given.answer)
      return show(file, puzzle,
                  result_of(check::diagnose(puzzle, options.question, part, *given.answer, job), given.hint),
                  options);
    if (!given.grid) return show(file, puzzle, check_program(puzzle, options, part, job), options);

    // A part that the puzzle lacks is the puzzle's error. All later ones lie in their output.
    if (const auto* setup = std::get_if<lights::Setup>(&puzzle)) setup_for(*setup, part);
    CheckResult result;
    try {
      const FileText theirs = read_file(*given.grid, job.quiet());
      result = result_of(check::compare_output(puzzle, options.question, part, theirs.view(), job),
                         kind_of(puzzle), given.hint);
    } catch (const std::runtime_error& error) {
      job.check();
      report(*given.grid, as_error(error));
      return failure;
    }
    return show(file, puzzle, std::move(result), options);
  });
}

}  // namespace gridlight::cli
