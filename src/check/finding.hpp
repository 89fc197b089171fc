#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "check/mistakes/fault.hpp"

namespace gridlight::check {

enum class Certainty {
  weak,      ///< it may well fit by chance
  possible,  ///< it gives the user's result, and that is all that is known
  likely     ///< it draws their very grid, or has predicted their program
};

std::string_view name_of(Certainty certainty);

/// A small grid on which a mistake shows.
struct Tiny {
  Puzzle grid;
  std::string question;  ///< such as "Part 1 after 100 steps"
  std::uint64_t right = 0;
  std::uint64_t faulty = 0;  ///< may be `endless`
};

/// A mistake that gives the user's result. Nothing in it tells the right answer for their input.
struct Finding {
  std::string id = {};
  std::string title = {};
  std::string explanation = {};  ///< two sentences
  std::string variant = {};      ///< such as "after 100 ticks"; may be empty
  Certainty certainty = Certainty::possible;
  std::optional<Tiny> tiny = {};
  std::optional<Fault> fault = {};  ///< nothing for a cause that is no faulty rule, such as a final newline
  beams::Entry entry = {};          ///< beams: from which the faulty rule gives the user's result
};

/// "Possible cause: ...", to follow a verdict.
std::string causes(const std::vector<Finding>& findings, bool tried_all);

/// A variant's words, with a capital and a full stop.
std::string sentence_of(std::string_view variant);

/// "To confirm it, run Part 1 on this grid. ..."
std::string how_to_confirm(const Tiny& tiny);

/// To stand under a finding that is weak.
constexpr std::string_view why_weak =
    "This is weak evidence: so many rules were tried that one may fit by chance.";

}  // namespace gridlight::check
