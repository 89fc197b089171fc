// An investigation in words, for the command line and the window alike. With `hint` none of them tells the
// right answer for the input, or the program's own.
#pragma once

#include "check/program/investigation.hpp"

namespace gridlight::check {

/// A few sentences: what is right, what fails, and why.
std::string verdict(const Investigation& found, bool hint);

/// The line of the program's output on which the verdict rests, with words to introduce it; empty if none.
std::string quotation(const Investigation& found, bool hint);

/// Whether the counterexample's results would give the input's answer away.
bool is_spoiler(const Investigation& found);

/// "There the answer to Part 1 is 3, but your program prints 2."
std::string results_of_counterexample(const Investigation& found, bool hint);

/// What the failures have in common, and the next thing to try, a sentence or two each.
std::vector<std::string> advice(const Investigation& found, bool hint);

}  // namespace gridlight::check
