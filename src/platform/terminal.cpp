#include "platform/terminal.hpp"

#include <unistd.h>

#include <csignal>
#include <initializer_list>

namespace gridlight::platform {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<std::atomic<bool>*> stop_flag = nullptr;
std::atomic<int> received_signal = 0;

void raise_stop_flag(int signal) {
  received_signal = signal;
  if (std::atomic<bool>* const stop = stop_flag) *stop = true;
}

/// Leaves alone a signal that is ignored, as under nohup, or that SDL handles.
void replace_handler(void (*from)(int), void (*to)(int)) {
  struct sigaction action {};
  // Without SA_RESTART, so that a read from a terminal or a pipe ends too.
  action.sa_handler = to;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction old {};
    sigaction(signal, nullptr, &old);
    if (old.sa_handler == from) sigaction(signal, &action, nullptr);
  }
}

}  // namespace

bool is_standard_error_a_terminal() { return isatty(STDERR_FILENO) != 0; }

StopSignals::StopSignals(std::atomic<bool>& flag) {
  stop_flag = &flag;
  replace_handler(SIG_DFL, raise_stop_flag);
}

StopSignals::~StopSignals() {
  replace_handler(raise_stop_flag, SIG_DFL);
  stop_flag = nullptr;
}

void end_by_stop_signal() { std::raise(received_signal); }

}  // namespace gridlight::platform
