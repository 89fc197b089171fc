// The gridlight program. Loading SDL, GTK and OpenGL takes many times as long as a solve, so this one links
// none of them, and hands the window and `render` to gridlight-window.
#include <fmt/core.h>
#include <unistd.h>

#include <filesystem>

#include "base/text.hpp"
#include "cli/commands.hpp"

namespace gridlight::cli {
namespace {

[[noreturn]] void hand_over(char** argv) {
  const auto program =
      std::filesystem::read_symlink("/proc/self/exe").parent_path() / GRIDLIGHT_WINDOW_PROGRAM;
  execv(program.c_str(), argv);
  throw system_error(fmt::format("cannot start {}", printable(program.lexically_normal().string())));
}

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
  hand_over(argv);
}

}  // namespace
}  // namespace gridlight::cli

int main(int argc, char** argv) { return gridlight::cli::run_command_line(argc, argv, gridlight::cli::run); }
