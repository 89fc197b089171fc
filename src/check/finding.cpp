#include "check/finding.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace gridlight::check {

std::string_view name_of(Certainty certainty) {
  constexpr std::array<std::string_view, 3> names = {"weak", "possible", "likely"};
  return names[static_cast<std::size_t>(certainty)];
}

std::string causes(const std::vector<Finding>& findings, bool tried_all) {
  if (findings.empty())
    return tried_all ? "No known mistake gives it." : "No cause was found, but not all could be tried.";
  const Finding& first = findings.front();
  if (std::ranges::count(findings, first.certainty, &Finding::certainty) > 1)
    return fmt::format(
        "{} known mistakes give it, so {}.", findings.size(),
        first.certainty == Certainty::weak ? "it says little about the cause" : "each is a possible cause");
  constexpr std::array<std::string_view, 3> leads = {"Possible cause, on weak evidence", "Possible cause",
                                                     "Likely cause"};
  return fmt::format("{}: {}{}.", leads[static_cast<std::size_t>(first.certainty)],
                     first.title.starts_with("Part") ? "P" : lower_case(first.title.substr(0, 1)),
                     first.title.substr(1));
}

std::string sentence_of(std::string_view variant) { return capitalised(variant) + '.'; }

std::string how_to_confirm(const Tiny& tiny) {
  return fmt::format("To confirm it, run {} on this grid. The right answer is {}, and this mistake {}.",
                     tiny.question, tiny.right,
                     tiny.faulty == endless ? "never ends" : fmt::format("gives {}", tiny.faulty));
}

}  // namespace gridlight::check
