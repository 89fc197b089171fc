#include "check/program/error_line.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "check/colours.hpp"

namespace gridlight::check {
namespace {

bool holds_any(std::string_view line, std::initializer_list<std::string_view> phrases) {
  const std::string words = lower_case(line);
  return std::ranges::any_of(
      phrases, [&](std::string_view phrase) { return words.find(phrase) != std::string::npos; });
}

/// Frames of a stack are indented. Node quotes the line of source that threw, which has no colon after a
/// word.
bool names_error(std::string_view line) {
  if (trim(line).starts_with("what():")) return true;
  if (is_blank(line.front()) || line.starts_with("warning") || line.starts_with("terminate called after"))
    return false;
  return holds_any(
      line, {"error:", "error)", "error[", "exception", "panic:", "panicked", "assertion", "overflow"});
}

}  // namespace

std::string error_line(std::string_view output) {
  constexpr std::size_t longest = 240;
  const std::string plain = without_colours(output);
  std::vector<std::string_view> lines;
  for (std::string_view rest = plain; !rest.empty();)
    if (const std::string_view line = take_line(rest); !trim(line).empty()) lines.push_back(line);
  if (lines.empty()) return "";

  // Python puts its error last, and all others first.
  auto found =
      std::ranges::find_if(lines, [](std::string_view line) { return line.starts_with("Traceback (most"); });
  if (found != lines.end()) {
    for (auto line = found; line != lines.end(); ++line)
      if (!is_blank(line->front()) && (line == found || is_blank((line - 1)->front()))) found = line;
  } else {
    found = std::ranges::find_if(lines, names_error);
  }
  if (found == lines.end()) --found;
  // Rust gives the place, and the message on the next line.
  const bool goes_on = found->ends_with(':') && found + 1 != lines.end();
  return printable(std::string(trim(*found)) + (goes_on ? ' ' + std::string(trim(found[1])) : ""), longest);
}

bool is_failed_assertion(std::string_view line) { return holds_any(line, {"assert", "expected"}); }

bool is_stack_overflow(std::string_view line) {
  return holds_any(line, {"recursion", "stack overflow", "stackoverflow", "overflowed its stack",
                          "call stack size", "stack level too deep"});
}

}  // namespace gridlight::check
