#include "puzzle/generate.hpp"

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "formats/write.hpp"

namespace gridlight::cli {

int run_generate(const Options& options) {
  const auto& [kind, size, seed, density] = options.generate;
  ForegroundJob foreground(options.threads);
  const Puzzle puzzle = generate(kind, size.value_or(default_size(kind)), seed,
                                 density.value_or(default_density(kind)), foreground.job());
  formats::write_puzzle(puzzle, formats::Format::plain, {}, print, foreground.job().quiet());
  return success;
}

}  // namespace gridlight::cli
