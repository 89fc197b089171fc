#include <fmt/core.h>

#include "base/read_file.hpp"
#include "cli/check_result.hpp"
#include "cli/commands.hpp"

namespace gridlight::cli {
namespace {

CheckResult check_program(const std::string& file, const formats::Loaded& loaded, const std::string& text,
                          const Options& options, const Job& job) {
  const CheckOptions& given = options.check;
  check::Program program = {.command = given.program,
                            .part = options.part,
                            .is_thorough = given.thorough,
                            .on_status = show_progress};
  if (given.time_limit) program.time_limit = check::Seconds(*given.time_limit);
  const check::Input input = check::input_of(loaded, text, file == "-" ? "" : file, options.question);
  return result_of(investigate(program, input, job.quiet()), given.hint);
}

int show(const std::string& file, const Puzzle& puzzle, CheckResult result, const Options& options) {
  const bool assumes_part1 = !options.part && options.check.program.empty() && result.part == Part::one;
  if (assumes_part1 && !result.correct && result.findings.empty() && has_part2(puzzle))
    result.notes.emplace_back("this is about Part 1; for Part 2, add --part 2");
  const std::string unusual = departures(puzzle, options.question, result.part);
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

  std::string text;
  const auto check_puzzle = [&](const std::string& file, const formats::Loaded& loaded, const Job& job) {
    const Puzzle& puzzle = loaded.puzzle;
    if (given.answer)
      return show(
          file, puzzle,
          result_of(check::diagnose(puzzle, options.question, part, *given.answer, job), part, given.hint),
          options);
    if (!given.grid) return show(file, puzzle, check_program(file, loaded, text, options, job), options);

    // A part that the puzzle lacks is the puzzle's error. All later ones lie in their output.
    if (const auto* setup = std::get_if<lights::Setup>(&puzzle)) setup_for(*setup, part);
    CheckResult result;
    try {
      const FileText theirs = read_file(*given.grid, job.quiet());
      result = result_of(check::compare_output(puzzle, options.question, options.part, theirs.view(), job),
                         kind_of(puzzle), given.hint);
    } catch (const std::runtime_error& error) {
      job.check();
      report(*given.grid, as_error(error));
      return failure;
    }
    return show(file, puzzle, std::move(result), options);
  };
  return for_each_puzzle(options, check_puzzle, given.program.empty() ? nullptr : &text);
}

}  // namespace gridlight::cli
