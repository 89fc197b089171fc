#pragma once

#include "check/program/numbers.hpp"
#include "platform/child_process.hpp"
#include "puzzle/solve.hpp"

namespace gridlight::check {

enum class Outcome { right, wrong, crash, hang, slow, flood, no_answer };

/// "wrong", "no-answer".
std::string_view name_of(Outcome outcome);

/// One run of the program.
struct Trial {
  Puzzle grid;
  Solution right;
  Numbers numbers = {};
  std::optional<Outcome> failure = {};  ///< a crash, a hang or a flood
  std::string behaviour = {};           ///< of that failure: "crashes with exit status 1"
  std::string error = {};               ///< the line that says why it crashed
  platform::Seconds took{};

  bool never_ends() const { return failure == Outcome::hang || failure == Outcome::flood; }
};

/// What a trial says of one part.
struct Attempt {
  Puzzle grid = beams::Floor({1, 1});
  std::uint64_t right = 0;
  Outcome outcome = Outcome::right;
  std::optional<std::int64_t> actual = {};
  std::string line = {};       ///< in which it printed that, or else its error; safe to print
  std::string behaviour = {};  ///< "prints 12", "crashes with exit status 1"

  bool fails() const { return outcome != Outcome::right; }
  /// What a faulty rule would have to give: the number, or `endless`. Nothing if no rule can say.
  std::optional<std::uint64_t> evidence() const;
};

/// A number that was printed counts, whatever the program does afterwards.
Attempt attempt_of(const Trial& trial, Part part, const std::optional<Slot>& slot);

}  // namespace gridlight::check
