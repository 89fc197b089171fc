#include "ui/window.hpp"

#include "base/read_file.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "platform/terminal.hpp"

namespace gridlight::cli {

int run_window(const Options& options) {
  const std::string file = options.files.empty() ? "" : options.files.front();
  // A pipe is read first, while Ctrl+C can still end the wait for it.
  std::error_code ignored;
  const bool is_pipe = file == "-" || std::filesystem::is_other(file, ignored);
  const std::string piped(is_pipe ? read_file(file).view() : "");

  std::optional<ui::Window> window(std::in_place, options.threads);
  ui::App& app = window->app();
  const workbench::Opening opening = {options.overrides, options.question, options.part.value_or(Part::one),
                                      options.colouring};
  if (is_pipe) {
    app.opener.open_text(piped, file == "-" ? "Standard input" : printable(file), opening);
  } else if (!file.empty()) {
    app.opener.open(file, opening);
  } else {
    app.opener.take({app.bench.puzzle(), app.bench.document().origin()}, opening);
    app.show_welcome();
  }
  app.notices.attempt([&] { app.restorer.find_abandoned_work(); });

  std::atomic<bool> is_stopped = false;
  {
    // SDL has taken Ctrl+C. After the other signals too, a program that is being checked must be cleared
    // away.
    const platform::StopSignals signals(is_stopped);
    window->run(is_stopped);
    window.reset();
  }
  if (is_stopped) platform::end_by_stop_signal();
  return success;
}

}  // namespace gridlight::cli
