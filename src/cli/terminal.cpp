#include "cli/terminal.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdio>
#include <utility>

#include "base/text.hpp"
#include "platform/descriptor.hpp"

namespace gridlight::cli {
namespace {

using namespace std::chrono_literals;

bool progress_is_shown = false;

void write_message(std::string_view text) {
  if (std::exchange(progress_is_shown, false)) std::fputs("\r\033[K", stderr);
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace

void print(std::string_view text) {
  write_message("");
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
    throw platform::last_error("cannot write to standard output");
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

void show_progress(std::string_view words) {
  static auto due = std::chrono::steady_clock::now() + 400ms;
  const auto now = std::chrono::steady_clock::now();
  if (now < due || !platform::is_standard_error_a_terminal()) return;
  due = now + 100ms;
  write_message(fmt::format("{} (Ctrl+C stops)", words));
  progress_is_shown = true;
}

ForegroundJob::ForegroundJob(int threads) : threads_(threads), signals_(monitor_.stop) {
  if (!platform::is_standard_error_a_terminal()) return;
  monitor_.on_progress = [](float done) { show_progress(fmt::format("Working: {:.0f}%", 100 * done)); };
}

ForegroundJob::~ForegroundJob() { write_message(""); }

}  // namespace gridlight::cli
