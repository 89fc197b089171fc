#include "cli/commands.hpp"

#include "cli/terminal.hpp"

namespace gridlight::cli {

int for_each_puzzle(const Options& options, const PuzzleAction& action, std::string* text) {
  ForegroundJob foreground(options.threads);
  const Job job = foreground.job();
  int status = success;
  for (const std::string& file : options.files) {
    try {
      const formats::Loaded loaded = formats::load_puzzle(file, options.overrides, job.part(0, 0.05), text);
      for (const std::string& words : loaded.notes) note(file, words);
      validate(loaded.puzzle, options.question);
      status = std::max(status, action(file, loaded, job.part(0.05, 1)));
    } catch (const std::exception& exception) {
      job.check();
      report(file, as_error(exception));
      status = failure;
    }
  }
  return status;
}

}  // namespace gridlight::cli
