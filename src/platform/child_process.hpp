// Runs another program once, with no shell and within limits, and leaves nothing of it behind.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace gridlight::platform {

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

/// `input` goes to a temporary file if an argument is `{}`, and else to standard input. `on_wait` is told the
/// time so far, many times a second. The program's whole process group is killed at the end, also if that
/// throws. Throws if it cannot be started.
ChildResult run_child(std::vector<std::string> command, std::string_view input, Seconds time_limit,
                      const std::function<void(Seconds)>& on_wait);

/// "Segmentation fault".
std::string name_of_signal(int signal);

}  // namespace gridlight::platform
