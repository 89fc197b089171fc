#include "lights/rule.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"

namespace gridlight::lights {
namespace {

std::uint16_t take_counts(std::string_view& text) {
  std::uint16_t counts = 0;
  for (; !text.empty() && text.front() >= '0' && text.front() <= '8'; text.remove_prefix(1))
    counts |= static_cast<std::uint16_t>(1 << (text.front() - '0'));
  return counts;
}

/// Reads two sets of counts, each after its own mark.
std::optional<std::array<std::uint16_t, 2>> parse_sets(std::string_view text, std::string_view first_mark,
                                                       std::string_view second_mark) {
  if (!take_prefix(text, first_mark)) return std::nullopt;
  const std::uint16_t first = take_counts(text);
  const bool has_slash = !first_mark.empty() && (take_prefix(text, "/") || take_prefix(text, "_"));
  // One letter tells both sets of "B3/23", and "B234" has no survivors.
  if (!take_prefix(text, second_mark) && !has_slash && (first_mark != "b" || !text.empty()))
    return std::nullopt;
  const std::uint16_t second = take_counts(text);
  if (!text.empty()) return std::nullopt;
  return std::array{first, second};
}

/// So that "Day & Night" can be typed as day-night.
std::string letters_of(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char c) { return is_among(c, " &-_"); });
  return letters;
}

}  // namespace

Rule parse_rule(std::string_view text) {
  std::string spelled = lower_case(trim(text));
  for (const RulePreset& preset : rule_presets)
    if (letters_of(preset.name) == letters_of(text)) spelled = lower_case(preset.rule);
  if (const auto sets = parse_sets(spelled, "b", "s")) return {(*sets)[0], (*sets)[1]};
  if (const auto sets = parse_sets(spelled, "s", "b")) return {(*sets)[1], (*sets)[0]};
  if (const auto sets = parse_sets(spelled, "", "/")) return {(*sets)[1], (*sets)[0]};
  throw Error(fmt::format(
      "the rule '{}' is not supported; use one with two states on the eight neighbours, such as B3/S23",
      printable(text, 40)));
}

std::string name_of(Rule rule) {
  const auto digits = [](std::uint16_t counts) {
    std::string text;
    for (int count = 0; count <= 8; ++count)
      if ((counts >> count & 1) != 0) text += static_cast<char>('0' + count);
    return text;
  };
  return fmt::format("B{}/S{}", digits(rule.born), digits(rule.survives));
}

}  // namespace gridlight::lights
