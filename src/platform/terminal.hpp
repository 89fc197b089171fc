#pragma once

#include <atomic>

namespace gridlight::platform {

bool is_standard_error_a_terminal();

/// While it lives, Ctrl+C and other requests to end only set a flag, so that the program can clean up.
class StopSignals {
 public:
  explicit StopSignals(std::atomic<bool>& flag);
  StopSignals(const StopSignals&) = delete;
  StopSignals& operator=(const StopSignals&) = delete;
  ~StopSignals();
};

/// Ends the process by the signal that asked for it, as a shell expects.
void end_by_stop_signal();

}  // namespace gridlight::platform
