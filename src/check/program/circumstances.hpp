// Causes that lie outside the puzzle's rule, each shown by an experiment on the program.
#pragma once

#include "check/finding.hpp"
#include "check/program/examiner.hpp"
#include "check/program/layout.hpp"

namespace gridlight::check {

using AskInLayout = std::function<Attempt(const Puzzle&, const Layout&)>;

/// A final newline or the like, if the program gets the input right in other bytes. `failure` is tried first.
std::optional<Finding> blame_layout(const Layout& layout, const Attempt& failure, const Attempt& on_input,
                                    const AskInLayout& ask);

/// Deep recursion, if the program overflows its stack on a long beam that has no loop, and ends on loops.
std::optional<Finding> blame_recursion(Examiner& examiner);

}  // namespace gridlight::check
