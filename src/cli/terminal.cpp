#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <utility>

#include "base/text.hpp"

namespace gridlight::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::array<int, 3> stop_signals = {SIGINT, SIGTERM, SIGHUP};

// A signal handler can reach nothing but globals.
std::atomic<Monitor*> foreground = nullptr;
std::atomic<int> received_signal = 0;
bool progress_is_shown = false;

void write_message(std::string_view text) {
  if (std::exchange(progress_is_shown, false)) std::fputs("\r\033[K", stderr);
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void handle_stop_signals(void (*handler)(int)) {
  struct sigaction action {};
  // Without SA_RESTART, so that a read from a terminal or a pipe ends too.
  action.sa_handler = handler;
  for (const int signal : stop_signals) {
    struct sigaction old {};
    sigaction(signal, &action, &old);
    if (old.sa_handler == SIG_IGN) sigaction(signal, &old, nullptr);  // as under nohup
  }
}

}  // namespace

void print(std::string_view text) {
  write_message("");
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
    throw system_error("cannot write to standard output");
}

void report(std::string_view source, const Error& error) {
  std::string text = describe(source, error) + '\n';
  if (const auto& place = error.place(); place && !place->excerpt.empty())
    text += fmt::format("  {}\n  {:>{}}\n", place->excerpt, '^', place->mark + 1);
  write_message(text);
}

void note(std::string_view source, std::string_view text) {
  write_message(fmt::format("{}: note: {}\n", printable(source), text));
}

ForegroundJob::ForegroundJob(int threads) : threads_(threads) {
  foreground = &monitor_;
  handle_stop_signals([](int signal) {
    received_signal = signal;
    if (Monitor* const monitor = foreground) monitor->stop = true;
  });
  // A limit on file size then fails the write, which is reported, and does not kill the process.
  std::signal(SIGXFSZ, SIG_IGN);
  if (isatty(STDERR_FILENO) == 0) return;
  monitor_.on_progress = [due = std::chrono::steady_clock::now() + 400ms](float done) mutable {
    const auto now = std::chrono::steady_clock::now();
    if (now < due) return;
    due = now + 100ms;
    write_message(fmt::format("Working: {:.0f}% (Ctrl+C stops)", 100 * done));
    progress_is_shown = true;
  };
}

ForegroundJob::~ForegroundJob() {
  handle_stop_signals(SIG_DFL);
  foreground = nullptr;
  write_message("");
}

void end_by_signal() { std::raise(received_signal); }

}  // namespace gridlight::cli
