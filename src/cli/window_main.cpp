// The gridlight-window program, which `gridlight` starts with its own arguments for all that needs OpenGL.
#include "cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace gridlight::cli;
  return run_command_line(argc, argv, [](const Options& options, char** /*argv*/) {
    return options.command == Command::render ? run_render(options) : run_window(options);
  });
}
