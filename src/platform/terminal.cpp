#include "platform/terminal.hpp"

#include <unistd.h>

#include <csignal>
#include <initializer_list>

namespace gridlight::platform {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<std::atomic<bool>*> stop_flag = nullptr;
std::atomic<int> received_signal = 0;

void handle_stop_signals(void (*handler)(int)) {
  struct sigaction action {};
  // Without SA_RESTART, so that a read from a terminal or a pipe ends too.
  action.sa_handler = handler;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction old {};
    sigaction(signal, &action, &old);
    if (old.sa_handler == SIG_IGN) sigaction(signal, &old, nullptr);  // as under nohup
  }
}

}  // namespace

bool is_standard_error_a_terminal() { return isatty(STDERR_FILENO) != 0; }

StopSignals::StopSignals(std::atomic<bool>& flag) {
  stop_flag = &flag;
  handle_stop_signals([](int signal) {
    received_signal = signal;
    if (std::atomic<bool>* const stop = stop_flag) *stop = true;
  });
}

StopSignals::~StopSignals() {
  handle_stop_signals(SIG_DFL);
  stop_flag = nullptr;
}

void end_by_stop_signal() { std::raise(received_signal); }

}  // namespace gridlight::platform
