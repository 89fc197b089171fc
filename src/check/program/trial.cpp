#include "check/program/trial.hpp"

#include <fmt/core.h>

#include <utility>

#include "check/mistakes/beam_rule.hpp"
#include "check/program/error_line.hpp"

namespace gridlight::check {

std::string_view name_of(Outcome outcome) {
  constexpr std::array<std::string_view, 7> names = {"right", "wrong", "crash",    "hang",
                                                     "slow",  "flood", "no-answer"};
  return names[static_cast<std::size_t>(outcome)];
}

std::optional<std::uint64_t> Attempt::evidence() const {
  if (actual) return *actual >= 0 ? std::optional<std::uint64_t>(*actual) : std::nullopt;
  const bool never_ends = outcome == Outcome::hang || outcome == Outcome::flood ||
                          (outcome == Outcome::crash && is_stack_overflow(line));
  return never_ends ? std::optional(endless) : std::nullopt;
}

Attempt attempt_of(const Trial& trial, Part part, const std::optional<Slot>& slot) {
  const std::uint64_t right = trial.right.of(part).value().value;
  if (const Number* number = slot ? trial.numbers.at(*slot) : nullptr)
    return {
        trial.grid,    right,        std::cmp_equal(number->value, right) ? Outcome::right : Outcome::wrong,
        number->value, number->line, fmt::format("prints {}", number->value)};
  if (trial.failure) return {trial.grid, right, *trial.failure, {}, trial.error, trial.behaviour};
  const std::string& line = trial.numbers.line_without_number(part);
  return {trial.grid, right, Outcome::no_answer, {}, line.empty() ? trial.error : line, "prints no answer"};
}

}  // namespace gridlight::check
