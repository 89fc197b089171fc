#include "check/labels.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace gridlight::check {
namespace {

constexpr bool is_in_word(char c) { return is_letter(c) || is_digit(c); }

/// Removes `word` from `text`, unless it is the start of a longer one.
bool take_word(std::string_view& text, std::string_view word) {
  if (text.size() > word.size() && is_in_word(text[word.size()])) return false;
  return take_prefix(text, word);
}

}  // namespace

std::optional<Part> take_label(std::string_view& text) {
  std::string_view rest = text;
  if (take_prefix(rest, "part") || take_prefix(rest, "pt")) {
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

std::optional<Part> label_in(std::string_view line) {
  const std::string text = lower_case(line);
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::string_view rest = std::string_view(text).substr(at);
    if (at > 0 && is_letter(text[at - 1])) continue;
    if (const auto part = take_label(rest)) return part;
  }
  return std::nullopt;
}

}  // namespace gridlight::check
