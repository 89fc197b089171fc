#include "check/printed_answer.hpp"

#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "check/colours.hpp"

namespace gridlight::check {
namespace {

constexpr bool is_in_word(char c) { return is_letter(c) || is_digit(c); }

/// Removes `word` from `text`, unless it is the start of a longer one.
bool take_word(std::string_view& text, std::string_view word) {
  if (text.size() > word.size() && is_in_word(text[word.size()])) return false;
  return take_prefix(text, word);
}

/// "part 1", "part_two", "p2", "part a".
std::optional<Part> take_label(std::string_view& text) {
  std::string_view rest = text;
  if (take_prefix(rest, "part")) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" _-#"), rest.size()));
  } else if (!take_prefix(rest, "p") || rest.empty() || !is_digit(rest.front())) {
    return std::nullopt;
  }
  const auto take_any = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::any_of(names, [&](std::string_view name) { return take_word(rest, name); });
  };
  const bool first = take_any({"1", "01", "one", "a", "i"});
  if (!first && !take_any({"2", "02", "two", "b", "ii"})) return std::nullopt;
  text = rest;
  return first ? Part::one : Part::two;
}

/// Removes the number that starts `text`. A fraction, a time or a count of steps is no answer.
std::optional<std::int64_t> take_answer(std::string_view& text) {
  std::string digits;
  const auto digits_at = [&](std::size_t from) {
    return std::min(text.find_first_not_of("0123456789", from), text.size()) - from;
  };
  const auto take_digits = [&] {
    digits += text.substr(0, digits_at(0));
    text.remove_prefix(digits_at(0));
  };
  take_digits();
  while (text.starts_with(',') && digits_at(1) == 3 && take_prefix(text, ",")) take_digits();
  const std::int64_t value =
      parse_integer<std::int64_t>(digits).value_or(std::numeric_limits<std::int64_t>::max());

  digits.clear();
  if (text.starts_with('.') && digits_at(1) > 0 && take_prefix(text, ".")) take_digits();
  if (!digits.empty() && digits != "0") return std::nullopt;
  std::string_view unit = trim(text.substr(0, 16));
  for (const std::string_view name : {"ns", "us", "µs", "μs", "ms", "s", "sec", "secs", "seconds",
                                      "milliseconds", "microseconds", "step", "steps"})
    if (take_word(unit, name)) return std::nullopt;
  return value;
}

}  // namespace

std::optional<std::int64_t> read_printed_answer(std::string_view output, Part part) {
  const std::string text = lower_case(without_colours(output));
  std::optional<std::int64_t> last;
  std::optional<std::int64_t> labelled;
  // After the part's label: the first number behind a colon on its line, or else the last on its line, or
  // else, under a heading, the last before the next label.
  enum class Stage { elsewhere, on_line, after_colon, found_on_line, under_heading } stage = Stage::elsewhere;

  for (std::string_view rest = text; !rest.empty();) {
    const char c = rest.front();
    if (const auto label = take_label(rest)) {
      stage = *label == part ? Stage::on_line : Stage::elsewhere;
    } else if (is_letter(c)) {
      while (!rest.empty() && is_in_word(rest.front())) rest.remove_prefix(1);
    } else if (is_digit(c)) {
      const std::string_view before(text.data(), rest.data());
      const bool negative =
          before.ends_with('-') && (before.size() == 1 || is_among(before[before.size() - 2], " \n:="));
      const auto number = take_answer(rest);
      if (!number) continue;
      last = negative ? -*number : *number;
      if (stage != Stage::elsewhere) labelled = last;
      if (stage == Stage::after_colon) stage = Stage::elsewhere;
      if (stage == Stage::on_line) stage = Stage::found_on_line;
    } else {
      rest.remove_prefix(1);
      if (c == '\n' && stage == Stage::found_on_line) stage = Stage::elsewhere;
      if (c == '\n' && stage != Stage::elsewhere) stage = Stage::under_heading;
      if (is_among(c, ":=") && stage == Stage::on_line) stage = Stage::after_colon;
    }
  }
  return labelled ? labelled : last;
}

}  // namespace gridlight::check
