#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "base/instruction_set.hpp"
#include "base/read_file.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "puzzle/solve.hpp"

namespace gridlight::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds least_time{1};
constexpr std::size_t least_rounds = 3;

void read_and_solve(std::string_view text, const Options& options, const Job& job) {
  solve(formats::read_puzzle(text, options.overrides, job).puzzle, options.question,
        {.only = options.part, .every_entry = options.all_entries}, job);
}

std::string in_units(double microseconds) {
  if (microseconds < 1e3) return fmt::format("{:.1f} us", microseconds);
  return microseconds < 1e6 ? fmt::format("{:.1f} ms", microseconds / 1e3)
                            : fmt::format("{:.2f} s", microseconds / 1e6);
}

/// The time of each run, in microseconds. Files take turns, or the branch predictor learns one.
std::vector<double> time_runs(const std::vector<FileText>& texts, const Options& options, const Job& job) {
  std::vector<double> times;
  const auto start = Clock::now();
  while (times.size() < least_rounds * texts.size() || Clock::now() - start < least_time) {
    for (const FileText& text : texts) {
      const auto before = Clock::now();
      read_and_solve(text.view(), options, job);
      times.push_back(std::chrono::duration<double, std::micro>(Clock::now() - before).count());
    }
  }
  return times;
}

}  // namespace

int run_bench(const Options& options) {
  ForegroundJob foreground(options.threads);
  const Job job = foreground.job().quiet();
  std::vector<FileText> texts;
  for (const std::string& file : options.files) {
    try {
      texts.push_back(read_file(file, job));
      read_and_solve(texts.back().view(), options, job);
    } catch (const std::exception& exception) {
      report(file, as_error(exception));
      return failure;
    }
  }

  std::vector<double> times = time_runs(texts, options, job);
  std::ranges::sort(times);
  const double median = times[times.size() / 2];
  if (options.json) {
    print_json({{"median_us", median},
                {"min_us", times.front()},
                {"max_us", times.back()},
                {"runs", times.size()},
                {"files", options.files},
                {"threads", options.threads},
                {"instruction_set", name_of(instruction_set())}});
  } else {
    print(fmt::format("{} a file to read and solve (median of {} over {}; fastest {}; {}, up to {})\n",
                      in_units(median), counted(times.size(), "run"), counted(texts.size(), "file"),
                      in_units(times.front()), name_of(instruction_set()),
                      counted(options.threads, "thread")));
  }
  return success;
}

}  // namespace gridlight::cli
