#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "formats/write.hpp"
#include "puzzle/state_at.hpp"

namespace gridlight::cli {
namespace {

Puzzle puzzle_to_write(const Puzzle& puzzle, const Options& options, const Job& job) {
  const Part part = options.part.value_or(Part::one);
  if (options.at_given) return state_at(puzzle, options.question, part, options.at, job);
  const auto* setup = std::get_if<lights::Setup>(&puzzle);
  if (setup == nullptr) return puzzle;
  return with_stuck_lit(setup_for(*setup, part));
}

}  // namespace

int run_convert(const Options& options) {
  const formats::Format format = formats::format_for(options.output);
  return for_each_puzzle(
      options, [&](const std::string& file, const formats::Loaded& loaded, const Job& job) {
        const Puzzle puzzle = puzzle_to_write(loaded.puzzle, options, job.part(0, 0.7));
        if (options.output == "-") {
          formats::write_puzzle(puzzle, format, loaded.remarks, print, job.quiet());
        } else {
          formats::save_puzzle(puzzle, loaded.remarks, options.output, job.part(0.7, 1));
        }
        const std::string lost = formats::left_out(puzzle, loaded.remarks, format);
        if (!lost.empty() && kind_of(loaded.puzzle) == Kind::lights)
          note(file, fmt::format("this format leaves out {}; .rle holds everything", lost));
        return success;
      });
}

}  // namespace gridlight::cli
