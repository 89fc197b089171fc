#include "cli/commands.hpp"
namespace gridlight::cli {
int run_window(const Options&) { return 0; }
}  // namespace gridlight::cli
