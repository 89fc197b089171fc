// Standard output, messages, the progress line and Ctrl+C.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/job.hpp"
#include "platform/terminal.hpp"

namespace gridlight::cli {

/// Writes to standard output, and throws if that fails.
void print(std::string_view text);

/// Prints an error on standard error, with the line at fault and a mark under the column.
void report(std::string_view source, const Error& error);
void note(std::string_view source, std::string_view text);

/// Says what is going on, in a line of a terminal's that the next message replaces.
void show_progress(std::string_view words);

/// While it lives, its job shows progress on a terminal, and Ctrl+C cancels the job so that it can clean up.
class ForegroundJob {
 public:
  explicit ForegroundJob(int threads);
  ForegroundJob(const ForegroundJob&) = delete;
  ForegroundJob& operator=(const ForegroundJob&) = delete;
  ~ForegroundJob();

  Job job() { return {threads_, &monitor_}; }

 private:
  int threads_;
  Monitor monitor_;
  platform::StopSignals signals_;
};

}  // namespace gridlight::cli
