#include "cli/check_result.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/write.hpp"

namespace gridlight::cli {

namespace {

constexpr std::size_t most_listed_cells = 10'000;
constexpr Size most_drawn = {100, 24};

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

Json to_json(const BitGrid& cells) {
  Json list = Json::array();
  for (const Point cell : check::cells_on(cells, most_listed_cells)) list.push_back(to_json(cell));
  return list;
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

}  // namespace

CheckResult result_of(const check::Diagnosis& diagnosis, bool hint) {
  CheckResult result = {diagnosis.correct, verdict(diagnosis, hint) + '\n', Json::object(),
                        diagnosis.findings, diagnosis.notes};
  if (!diagnosis.correct) result.details["too_high"] = diagnosis.too_high;
  if (!hint) result.details["right"] = diagnosis.right;
  return result;
}

CheckResult result_of(const check::Comparison& comparison, Kind kind, bool hint) {
  CheckResult result = {comparison.correct,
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

void add_counterexample(CheckResult& result, const check::Investigation& found, bool hint) {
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

void print_result(const std::string& file, const CheckResult& result, bool as_json) {
  for (const std::string& text : result.notes) note(file, text);
  if (as_json) {
    Json object = {{"file", file}, {"correct", result.correct}, {"mistakes", Json::array()}};
    for (const check::Finding& finding : result.findings) object["mistakes"].push_back(to_json(finding));
    object.update(result.details);
    object["notes"] = result.notes;
    print_json(object);
  } else {
    print(result.text);
    for (const check::Finding& finding : result.findings) print(to_lines(finding));
  }
}

}  // namespace gridlight::cli
