// From a user's program to the smallest grid that it gets wrong.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "platform/child_process.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight::check {

using platform::Seconds;

struct Program {
  std::vector<std::string> command;
  Seconds time_limit{10};  ///< for one run
  int most_runs = 1000;
};

enum class Outcome { right, wrong, crash, hang, flood, no_answer };

/// "wrong", "no-answer".
std::string_view name_of(Outcome outcome);

/// One run of the program.
struct Attempt {
  Puzzle puzzle = beams::Floor({1, 1});
  std::uint64_t expected = 0;
  Outcome outcome = Outcome::right;
  std::optional<std::int64_t> actual = {};
  std::string behaviour = {};   ///< unless it answered: "crashes with exit status 1"
  std::string last_words = {};  ///< the last line of its standard error, safe to print
  Seconds took{};
};

struct Investigation {
  Attempt on_input;
  Attempt smallest;  ///< fails in the same way; the same attempt if no smaller grid does
  /// A random grid of the input's size, if the input gave a wrong number. It tells a cause from a
  /// coincidence.
  std::optional<Attempt> on_another = {};
  int runs = 0;
  std::vector<std::string> notes = {};
};

/// Throws if the program cannot be started.
Investigation find_counterexample(const Puzzle& puzzle, const Question& question, Part part,
                                  const Program& program, const Job& job = {});

}  // namespace gridlight::check
