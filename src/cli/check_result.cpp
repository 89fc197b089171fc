#include "cli/check_result.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "check/grids/cells.hpp"
#include "check/program/report.hpp"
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

/// A large grid of almost nothing but dots is shown as a list of its other cells.
std::string drawing_of(const Puzzle& grid) {
  constexpr std::size_t most_listed = 12;
  const Size size = size_of(grid);
  const std::string rows = formats::to_text(grid);
  const std::vector<Point> cells = check::filled_cells(grid);
  if (size.height <= most_drawn.height || cells.size() > most_listed) return indented(rows);
  std::string list;
  for (const auto [x, y] : cells)
    list += fmt::format("{} at row {}, column {}\n", rows[y * (size.width + 1) + x], y, x);
  return indented(fmt::format("{}{} on {} x {}; --json prints it whole\n", list,
                              cells.empty() ? "dots alone" : "and dots elsewhere", size.width, size.height));
}

std::string to_lines(const check::Finding& finding, bool with_tiny = true) {
  const std::size_t second_sentence = finding.explanation.find(". ") + 2;
  std::string lines = fmt::format("\n{} [{}]\n", finding.title, finding.id);
  if (!finding.variant.empty()) lines += fmt::format("  {}\n", check::sentence_of(finding.variant));
  lines += fmt::format("  {}\n  {}\n", finding.explanation.substr(0, second_sentence - 1),
                       finding.explanation.substr(second_sentence));
  if (finding.certainty == check::Certainty::weak) lines += fmt::format("  {}\n", check::why_weak);
  if (finding.tiny && with_tiny)
    lines += fmt::format("  {}\n{}", how_to_confirm(*finding.tiny), drawing_of(finding.tiny->grid));
  return lines;
}

Json to_json(const check::Tiny& tiny) {
  return {{"grid", formats::to_text(tiny.grid)},
          {"question", tiny.question},
          {"right", tiny.right},
          {"faulty", tiny.faulty == check::endless ? Json() : Json(tiny.faulty)}};
}

Json to_json(const check::Finding& finding) {
  return {{"id", finding.id},
          {"title", finding.title},
          {"explanation", finding.explanation},
          {"variant", finding.variant},
          {"certainty", name_of(finding.certainty)},
          {"tiny", finding.tiny ? to_json(*finding.tiny) : Json()}};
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

/// Where there are many, those that are weak get a line each.
std::string to_lines(const std::vector<check::Finding>& findings) {
  constexpr std::size_t most_in_full = 2;
  std::string lines;
  for (std::size_t i = 0; i < findings.size(); ++i) {
    const check::Finding& finding = findings[i];
    const bool is_in_full = finding.certainty != check::Certainty::weak || i < most_in_full;
    lines += is_in_full ? to_lines(finding) : fmt::format("\n{} [{}]\n", finding.title, finding.id);
  }
  return lines;
}

Json numbers_of(const std::vector<Part>& parts) {
  Json numbers = Json::array();
  for (const Part part : parts) numbers.push_back(static_cast<int>(part));
  return numbers;
}

void add_counterexample(CheckResult& result, const check::Investigation& found, bool hint) {
  const check::Attempt& small = *found.counterexample;
  const Size size = size_of(small.grid);
  result.details["counterexample"] = formats::to_text(small.grid);
  result.text += fmt::format("\nIt fails on this grid of {} x {}{}:\n{}{}\n", size.width, size.height,
                             found.on_input.fails() ? " too" : "", drawing_of(small.grid),
                             results_of_counterexample(found, hint));
  if (hint && is_spoiler(found)) return;
  result.details["expected"] = small.right;
  result.details["actual"] = small.actual ? Json(*small.actual) : Json();
  if (!hint && !small.actual && !small.line.empty()) result.details["stderr"] = small.line;
}

}  // namespace

CheckResult result_of(const check::Diagnosis& diagnosis, Part part, bool hint) {
  CheckResult result = {diagnosis.correct,
                        part,
                        verdict(diagnosis, hint) + '\n' + to_lines(diagnosis.findings),
                        Json::object(),
                        diagnosis.findings,
                        diagnosis.notes};
  if (!diagnosis.correct) result.details["too_high"] = diagnosis.too_high;
  if (!hint) result.details["right"] = diagnosis.right;
  return result;
}

CheckResult result_of(const check::Comparison& comparison, Kind kind, bool hint) {
  CheckResult result = {comparison.correct,
                        comparison.part,
                        verdict(comparison, hint) + '\n',
                        {{"right_parts", numbers_of(comparison.right_parts)},
                         {"step", comparison.step},
                         {"first_difference", nullptr}},
                        comparison.findings,
                        comparison.notes};
  if (kind == Kind::beams) result.details["entry"] = name_of(comparison.entry);
  if (!comparison.first_difference) return result;
  result.details["first_difference"] = to_json(*comparison.first_difference);
  result.details["reason"] = comparison.reason;
  if (kind == Kind::beams && comparison.entry != beams::Entry{})
    result.text += fmt::format("It was compared with the light from {}.\n", name_of(comparison.entry));
  result.text += comparison.reason + '\n';
  if (!hint) {
    if (!comparison.in_common.empty()) result.text += comparison.in_common + '\n';
    result.text += drawing_of(comparison, *comparison.first_difference);
    result.details["in_common"] = comparison.in_common;
    result.details["missing_count"] = comparison.missing.population();
    result.details["extra_count"] = comparison.extra.population();
    result.details["missing"] = to_json(comparison.missing);
    result.details["extra"] = to_json(comparison.extra);
  }
  result.text += to_lines(comparison.findings);
  return result;
}

CheckResult result_of(const check::Investigation& found, bool hint) {
  const check::Attempt& on_input = found.on_input;
  const check::Outcome outcome =
      on_input.fails() || !found.counterexample ? on_input.outcome : found.counterexample->outcome;
  const std::vector<std::string> advice = check::advice(found, hint);
  CheckResult result = {found.is_correct(),
                        found.part,
                        verdict(found, hint) + '\n',
                        {{"right_parts", numbers_of(found.right_parts)},
                         {"outcome", name_of(outcome)},
                         {"runs", found.runs},
                         {"full_size_runs", found.full_size_runs},
                         {"ignores_grid", found.ignores_grid},
                         {"counterexample", nullptr},
                         {"advice", advice}},
                        found.findings,
                        found.notes};
  if (on_input.outcome == check::Outcome::wrong)
    result.details["too_high"] = std::cmp_greater(*on_input.actual, on_input.right);
  if (!hint) {
    result.details["right"] = on_input.right;
    if (on_input.actual) result.details["answer"] = *on_input.actual;
    result.details["line"] = on_input.line;
  }
  if (const std::string quoted = quotation(found, hint); !quoted.empty()) result.text += quoted + '\n';

  if (found.counterexample) {
    for (const check::Finding& finding : found.findings) result.text += to_lines(finding, false);
    add_counterexample(result, found, hint);
    if (hint && is_spoiler(found))
      for (check::Finding& finding : result.findings) finding.tiny.reset();
  } else {
    result.text += to_lines(found.findings);
  }
  if (!advice.empty()) result.text += '\n';
  for (const std::string& line : advice) result.text += line + '\n';
  return result;
}

void print_result(const std::string& file, const CheckResult& result, bool as_json) {
  for (const std::string& text : result.notes) note(file, text);
  if (as_json) {
    Json object = {{"file", file},
                   {"correct", result.correct},
                   {"mistakes", Json::array()},
                   {"part", static_cast<int>(result.part)}};
    for (const check::Finding& finding : result.findings) object["mistakes"].push_back(to_json(finding));
    object.update(result.details);
    object["notes"] = result.notes;
    print_json(object);
  } else {
    print(result.text);
  }
}

}  // namespace gridlight::cli
