// The gridlight program. Loading SDL, GTK and OpenGL takes many times as long as a solve, so this one links
// none of them, and hands the window and `render` to gridlight-window.
#include "cli/commands.hpp"
#include "platform/process.hpp"

namespace gridlight::cli {
namespace {

int run(const Options& options, char** argv) {
  switch (options.command) {
    case Command::solve: return run_solve(options);
    case Command::convert: return run_convert(options);
    case Command::generate: return run_generate(options);
    case Command::bench: return run_bench(options);
    case Command::check: return run_check(options);
    case Command::window:
    case Command::render: break;
  }
  platform::replace_process(GRIDLIGHT_WINDOW_PROGRAM, argv);
}

}  // namespace
}  // namespace gridlight::cli

int main(int argc, char** argv) { return gridlight::cli::run_command_line(argc, argv, gridlight::cli::run); }
