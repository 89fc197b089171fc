#include "check/program/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace gridlight::check {
namespace {

std::string what_is_right(const Investigation& found) {
  if (found.right_parts.size() == 2) return "Both parts are right";
  return name_of(found.right_parts.front()) + " is right";
}

std::string what_fails(const Investigation& found, bool hint) {
  const Attempt& attempt = found.on_input;
  if (attempt.outcome == Outcome::wrong) {
    const std::string_view way = std::cmp_greater(*attempt.actual, attempt.right) ? "high" : "low";
    return hint ? fmt::format("{} is too {}.", name_of(found.part), way)
                : fmt::format("{} is too {}: your program prints {}, and the right answer is {}.",
                              name_of(found.part), way, *attempt.actual, attempt.right);
  }
  const std::string when = found.right_parts.empty() ? "On your input" : "In " + name_of(found.part);
  return fmt::format(
      "{} your program {}.{}", when, attempt.behaviour,
      attempt.outcome == Outcome::slow ? " It ends on small grids, so it is slow and does not hang." : "");
}

std::string next_step(const Investigation& found) {
  const Attempt& failure = found.counterexample ? *found.counterexample : found.on_input;
  const std::string_view grid = found.counterexample ? "this grid" : "your input";
  const bool is_beams = kind_of(failure.grid) == Kind::beams;
  switch (failure.outcome) {
    case Outcome::wrong:
      if (is_beams && found.part == Part::two)
        return fmt::format(
            "Next, print each entry's score for {}, and compare them with `gridlight solve --all-entries`.",
            grid);
      return fmt::format(
          "Next, print {} for {}, and check that as debug output to find the first difference.",
          is_beams ? "the energized tiles" : "the board after each step", grid);
    case Outcome::crash: return fmt::format("Next, run it on {} yourself, and read the whole error.", grid);
    case Outcome::hang:
    case Outcome::flood:
      return fmt::format("Next, print {} for {}, and see what repeats.",
                         is_beams ? "each beam's tile and heading" : "the number of each step", grid);
    case Outcome::slow:
      return "Next, give it more time with --time-limit, or look for a list that should be a set.";
    case Outcome::no_answer:
    case Outcome::right: break;
  }
  return "Next, make it print its answer as a whole number.";
}

std::string on_missing_part(const Investigation& found, bool hint) {
  const Part missing = other_than(found.part);
  const std::string& line = found.unexplained_line.value();
  std::string statement = fmt::format("No answer to {} was found in its output.", name_of(missing));
  if (line.empty()) return statement;
  return fmt::format("{} If {} is meant to be one, print `{}:` before it.", statement,
                     hint ? "another of its numbers" : fmt::format("a number in `{}`", line),
                     name_of(missing));
}

std::string_view why_no_other_grid(const Investigation& found, bool hint) {
  if (found.asserts_answer)
    return "An assertion stops it on every other grid, so none could be tried. Take out the one that expects "
           "your input's answer, and check again.";
  if (found.on_input.outcome == Outcome::no_answer)
    return "No number in its output follows the grid. If it only runs tests, or writes its answer to a file, "
           "make it print the answer.";
  if (!found.on_input.actual)
    return "It does the same even for an empty file, so it fails before it uses the grid: perhaps on "
           "starting, in a test of the example, or on opening another file. Run the same command in the same "
           "folder yourself.";
  if (!hint && is_answer_to_example(*found.on_input.actual))
    return "It prints the example's answer whatever grid it is given, so it may still read the example in "
           "place of your input.";
  return "It prints the same whatever grid it is given, so no other grid could be tried. If it opens an "
         "absolute path or holds the input in its source, make it read the file by a relative path, or "
         "standard input. If the compiler builds the file in, give a command that compiles too.";
}

}  // namespace

std::string verdict(const Investigation& found, bool hint) {
  if (found.is_correct()) return what_is_right(found) + '.';
  const bool has_number = found.on_input.outcome == Outcome::wrong || !found.on_input.fails();
  const std::string cause =
      has_number || !found.findings.empty() ? ' ' + causes(found.findings, found.tried_all) : "";
  if (!found.on_input.fails())
    return fmt::format("{} for your input, but {} fails on other grids.{}", what_is_right(found),
                       name_of(found.part), cause);
  const bool is_later_part = !found.right_parts.empty() && found.right_parts.front() < found.part;
  return (is_later_part ? what_is_right(found) + ". " : "") + what_fails(found, hint) + cause;
}

std::string quotation(const Investigation& found, bool hint) {
  if (hint || !found.on_input.fails() || found.on_input.line.empty()) return "";
  constexpr std::string_view of_answer = "The answer was taken from this line: ";
  return fmt::format("{}{}",
                     found.on_input.actual                      ? of_answer
                     : found.on_input.outcome == Outcome::crash ? "Its error: "
                                                                : "Its output: ",
                     found.on_input.line);
}

bool is_spoiler(const Investigation& found) {
  const Attempt& small = found.counterexample.value();
  return small.right == found.on_input.right ||
         small.actual == static_cast<std::int64_t>(found.on_input.right);
}

std::string results_of_counterexample(const Investigation& found, bool hint) {
  if (hint && is_spoiler(found)) return "Its results are left out, since they would give your input's away.";
  const Attempt& small = found.counterexample.value();
  const bool has_new_error =
      !hint && !small.actual && !small.line.empty() && small.line != found.on_input.line;
  return fmt::format("There the answer to {} is {}, but your program {}{}", name_of(found.part), small.right,
                     small.behaviour, has_new_error ? ": " + small.line : ".");
}

std::vector<std::string> advice(const Investigation& found, bool hint) {
  std::vector<std::string> lines;
  if (found.unexplained_line) lines.push_back(on_missing_part(found, hint));
  if (found.is_correct()) return lines;
  if (found.ignores_grid || found.asserts_answer) lines.emplace_back(why_no_other_grid(found, hint));
  if (!found.traits.empty())
    lines.push_back(
        fmt::format("Of the grids tried, it fails only when {}.", fmt::join(found.traits, " and ")));
  if (found.best_entry && (found.counterexample || !hint))
    lines.push_back(fmt::format("The best entry of {} is {}.",
                                found.counterexample ? "this grid" : "your input",
                                name_of(*found.best_entry)));
  if (found.findings.empty() && (!found.ignores_grid || found.on_input.actual))
    lines.push_back(next_step(found));
  return lines;
}

}  // namespace gridlight::check
