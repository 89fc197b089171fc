#include <fmt/core.h>

#include "base/read_file.hpp"
#include "base/text.hpp"
#include "check/compare.hpp"
#include "check/counterexample.hpp"
#include "check/diagnosis.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "formats/write.hpp"

namespace gridlight::cli {
namespace {

constexpr std::size_t most_listed_cells = 10'000;
constexpr Size most_drawn = {100, 24};

/// A result as text and as JSON. Each piece goes into both at once, so that --hint hides it from both.
struct Result {
  bool correct = false;
  std::string text = {};
  Json details = Json::object();
  std::vector<check::Finding> findings = {};
  std::vector<std::string> notes = {};
};

std::string indented(std::string_view text) {
  std::string lines;
  while (!text.empty()) lines += fmt::format("    {}\n", take_line(text));
  return lines;
}

std::string to_lines(const check::Finding& finding) {
  const std::size_t second_sentence = finding.explanation.find(". ") + 2;
  return fmt::format(
      "\n{}{} [{}]\n  {}\n  {}\n  To confirm it, run {} on this grid. The right answer is {}, and this "
      "mistake gives {}.\n{}",
      finding.title, finding.variant.empty() ? "" : fmt::format(" ({})", finding.variant), finding.id,
      finding.explanation.substr(0, second_sentence - 1), finding.explanation.substr(second_sentence),
      finding.tiny_question, finding.tiny_right, finding.tiny_faulty, indented(finding.tiny_grid));
}

Json to_json(const check::Finding& finding) {
  return {{"id", finding.id},
          {"title", finding.title},
          {"explanation", finding.explanation},
          {"variant", finding.variant},
          {"tiny",
           {{"grid", finding.tiny_grid},
            {"question", finding.tiny_question},
            {"right", finding.tiny_right},
            {"faulty", finding.tiny_faulty}}}};
}

Json to_json(Point cell) { return {{"x", cell.x}, {"y", cell.y}}; }

Json to_json(const lights::Board& cells) {
  Json list = Json::array();
  for (const Point cell : check::cells_on(cells, most_listed_cells)) list.push_back(to_json(cell));
  return list;
}

Result result_of(const check::Diagnosis& diagnosis, bool hint) {
  Result result = {diagnosis.correct, verdict(diagnosis, hint) + '\n', Json::object(), diagnosis.findings,
                   diagnosis.notes};
  if (!diagnosis.correct) result.details["too_high"] = diagnosis.too_high;
  if (!hint) result.details["right"] = diagnosis.right;
  return result;
}

/// Their grid round the first difference.
std::string drawing_of(const check::Comparison& comparison, Point centre) {
  const Size whole = comparison.theirs.size();
  const Size size = {std::min(whole.width, most_drawn.width), std::min(whole.height, most_drawn.height)};
  const Box box = Box::at({std::clamp(centre.x - size.width / 2, 0, whole.width - size.width),
                           std::clamp(centre.y - size.height / 2, 0, whole.height - size.height)},
                          size);
  std::string rows;
  for (Point p = box.corner(); p.y < box.bottom; ++p.y, rows += '\n')
    for (p.x = box.left; p.x < box.right; ++p.x)
      rows += comparison.missing.at(p)  ? '-'
              : comparison.extra.at(p)  ? '+'
              : comparison.theirs.at(p) ? '#'
                                        : '.';
  return fmt::format("\nRows {} to {} and columns {} to {} of yours, with - for missing and + for extra:\n{}",
                     box.top, box.bottom - 1, box.left, box.right - 1, indented(rows));
}

Result result_of(const check::Comparison& comparison, Kind kind, bool hint) {
  Result result = {comparison.correct,
                   verdict(comparison, hint) + '\n',
                   {{"step", comparison.step}, {"first_difference", nullptr}},
                   comparison.findings,
                   comparison.notes};
  if (kind == Kind::beams) result.details["entry"] = name_of(comparison.entry);
  if (!comparison.first_difference) return result;
  result.details["first_difference"] = to_json(*comparison.first_difference);
  result.details["reason"] = comparison.reason;
  if (kind == Kind::beams && comparison.entry != beams::Entry{})
    result.text += fmt::format("It was compared with the light from {}.\n", name_of(comparison.entry));
  result.text += comparison.reason + '\n';
  if (hint) return result;
  result.text += drawing_of(comparison, *comparison.first_difference);
  result.details["missing_count"] = comparison.missing.population();
  result.details["extra_count"] = comparison.extra.population();
  result.details["missing"] = to_json(comparison.missing);
  result.details["extra"] = to_json(comparison.extra);
  return result;
}

/// A large grid of almost nothing but dots, as a list of its other cells.
std::string abridged(const std::string& grid, Size size) {
  constexpr std::int64_t most_listed = 12;
  if (size.height <= most_drawn.height || size.area() - std::ranges::count(grid, '.') > most_listed)
    return grid;
  std::string cells;
  for (std::size_t at = 0; (at = grid.find_first_not_of(".\n", at)) != std::string::npos; ++at)
    cells += fmt::format("{} at row {}, column {}\n", grid[at], at / (size.width + 1), at % (size.width + 1));
  return cells + (cells.empty() ? "dots alone" : "and dots elsewhere") + "; --json prints it whole\n";
}

void add_counterexample(Result& result, const check::Investigation& found, bool hint) {
  const check::Attempt& smallest = found.smallest;
  const std::string grid = formats::to_text(smallest.puzzle);
  const Size size = size_of(smallest.puzzle);
  result.details["counterexample"] = grid;
  result.text += fmt::format("\nThe smallest grid that fails is {} x {}, found in {}:\n{}", size.width,
                             size.height, counted(found.runs, "run"), indented(abridged(grid, size)));
  // A smaller grid can have the very answer of the input, and the program's own words can hold it too.
  const std::uint64_t secret = found.on_input.expected;
  if (hint && (smallest.expected == secret || smallest.actual == static_cast<std::int64_t>(secret))) {
    result.text += "Its results are left out because of --hint.\n";
    return;
  }
  result.details["expected"] = smallest.expected;
  result.details["actual"] = smallest.actual ? Json(*smallest.actual) : Json();
  result.text +=
      fmt::format("Its answer is {}, but your program {}.\n", smallest.expected,
                  smallest.actual ? fmt::format("prints {}", *smallest.actual) : smallest.behaviour);
  if (hint || smallest.last_words.empty()) return;
  result.details["stderr"] = smallest.last_words;
  result.text += fmt::format("Its last message: {}\n", smallest.last_words);
}

Result check_program(const Puzzle& puzzle, const Options& options, Part part, const Job& job) {
  const bool hint = options.check.hint;
  const check::Program program = {options.check.program, check::Seconds(options.check.time_limit)};
  const check::Investigation found =
      find_counterexample(puzzle, options.question, part, program, job.part(0, 0.8));
  Result result;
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

int show(const std::string& file, const Puzzle& puzzle, Result result, const Options& options) {
  if (!options.part && !result.correct && result.findings.empty() && has_part2(puzzle))
    result.notes.emplace_back("this is about Part 1; for Part 2, add --part 2");
  for (const std::string& text : result.notes) note(file, text);
  if (options.json) {
    Json object = {{"file", file}, {"correct", result.correct}, {"mistakes", Json::array()}};
    for (const check::Finding& finding : result.findings) object["mistakes"].push_back(to_json(finding));
    object.update(result.details);
    object["notes"] = result.notes;
    print_json(object);
  } else {
    print(result.text);
    for (const check::Finding& finding : result.findings) print(to_lines(finding));
  }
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
    Result result;
    try {
      const FileText theirs = read_file(*given.grid, job.quiet());
      result = result_of(check::compare_output(puzzle, options.question, part, theirs.view(), job),
                         kind_of(puzzle), given.hint);
    } catch (const Error& error) {
      job.check();
      report(*given.grid, error);
      return failure;
    }
    return show(file, puzzle, std::move(result), options);
  });
}

}  // namespace gridlight::cli
