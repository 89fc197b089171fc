#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "formats/write.hpp"
#include "platform/files.hpp"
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

/// Throws if the input holds something that would be gone once `puzzle` has replaced it.
void require_nothing_lost(const formats::Loaded& loaded, const Puzzle& puzzle, const std::string& output) {
  std::string lost = formats::lost_by_replacing(loaded, output);
  if (kind_of(puzzle) != kind_of(loaded.puzzle)) lost = "the floor";
  if (lost.empty()) lost = formats::left_out(puzzle, loaded.remarks, formats::format_for(output));
  if (!lost.empty())
    throw Error(fmt::format("writing over this file would lose {}; give -o another name", lost));
}

}  // namespace

int run_convert(const Options& options) {
  const formats::Format format = formats::format_for(options.output);
  return for_each_puzzle(
      options, [&](const std::string& file, const formats::Loaded& loaded, const Job& job) {
        const Puzzle puzzle = puzzle_to_write(loaded.puzzle, options, job.part(0, 0.7));
        const std::uint64_t steps = options.at_given ? options.at.value_or(options.question.steps) : 0;
        const formats::Remarks remarks = formats::advanced(loaded.remarks, steps);
        if (options.output == "-") {
          formats::write_puzzle(puzzle, format, remarks, print, job.quiet());
        } else {
          if (platform::is_same_file(file, options.output))
            require_nothing_lost(loaded, puzzle, options.output);
          formats::save_puzzle(puzzle, remarks, options.output, job.part(0.7, 1));
        }
        const std::string lost = formats::left_out(puzzle, remarks, format);
        if (!lost.empty() && kind_of(loaded.puzzle) == Kind::lights)
          note(file, fmt::format("this format leaves out {}; .rle holds everything", lost));
        return success;
      });
}

}  // namespace gridlight::cli
