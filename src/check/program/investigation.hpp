// From a user's program to a verdict, its cause, and a small grid that shows it.
#pragma once

#include "check/finding.hpp"
#include "check/program/program.hpp"
#include "check/program/trial.hpp"

namespace gridlight::check {

struct Investigation {
  Part part = Part::one;               ///< the first that fails; if none does, the first that was judged
  Attempt on_input;                    ///< for that part
  std::vector<Part> right_parts = {};  ///< on the input

  /// It fails like the input. If the input is right, it is what a thorough check has found.
  std::optional<Attempt> counterexample = {};
  std::vector<Finding> findings = {};
  bool tried_all = true;

  // Where no cause was found:
  std::vector<std::string> traits = {};         ///< of all failing grids; each follows "only when"
  std::optional<beams::Entry> best_entry = {};  ///< of the counterexample, or else of the input

  bool ignores_grid = false;    ///< it does the same whatever grid it is given
  bool asserts_answer = false;  ///< it stops on every other grid, with a failed assertion
  /// Only if one part is right and the other was not found: a line that may hold it, or else an empty one.
  std::optional<std::string> unexplained_line = {};
  int runs = 0;
  int full_size_runs = 0;
  std::vector<std::string> notes = {};

  bool is_correct() const { return !on_input.fails() && !counterexample; }
};

/// Throws if the program cannot be started.
Investigation investigate(const Program& program, const Input& input, const Job& job = {});

}  // namespace gridlight::check
