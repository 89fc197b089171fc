// Runs another program once, with no shell and within limits, and leaves nothing of it behind.
#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "base/job.hpp"

namespace gridlight::check {

using Seconds = std::chrono::duration<double>;

constexpr std::size_t most_output_bytes = std::size_t{16} << 20;

struct ChildResult {
  enum class End { exited, signalled, out_of_time, too_much_output };

  End end = End::exited;
  int code = 0;  ///< the exit status, or the signal
  std::string out;
  std::string err;
  Seconds took{};
};

/// `input` goes to a temporary file if an argument is `{}`, and else to standard input. The program's whole
/// process group is killed at the end, also if the job is cancelled. Throws if it cannot be started.
ChildResult run_child(std::vector<std::string> command, std::string_view input, Seconds time_limit,
                      const Job& job);

}  // namespace gridlight::check
