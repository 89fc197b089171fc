#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "formats/write.hpp"
#include "platform/files.hpp"
#include "puzzle/at_step.hpp"
#include "puzzle/solve.hpp"

namespace gridlight::cli {
namespace {

Puzzle puzzle_to_write(const beams::Floor& floor, const Options& options, const Job& job) {
  if (!options.at_given) return floor;
  const beams::Entry entry =
      entry_for(floor, options.question, options.part.value_or(Part::one), job.part(0, 0.3));
  const beams::Arrivals arrivals(floor, entry, job.part(0.3, 0.9));
  // The map is written as a board, so that each format can hold it.
  return lights::Setup{energized_map(arrivals, options.at.value_or(arrivals.last_step()), job.part(0.9, 1))};
}

Puzzle puzzle_to_write(const lights::Setup& setup, const Options& options, const Job& job) {
  const lights::Setup start = setup_for(setup, options.part.value_or(Part::one));
  return options.at_given ? stepped(start, options.at.value_or(options.question.steps), job)
                          : with_stuck_lit(start);
}

/// Throws if the input holds something that would be gone once `puzzle` has replaced it.
void require_nothing_lost(const formats::Loaded& loaded, const Puzzle& puzzle, const Options& options) {
  const std::string& output = options.output;
  std::string lost = formats::lost_by_replacing(loaded, output);
  if (kind_of(puzzle) != kind_of(loaded.puzzle)) lost = "the floor";
  // The corners or a rule from the command line have done their work once the board is stepped.
  if (lost.empty() && !options.at_given)
    lost = formats::left_out(puzzle, loaded.remarks, formats::format_for(output));
  if (!lost.empty())
    throw Error(fmt::format("writing over this file would lose {}; give -o another name", lost));
}

}  // namespace

int run_convert(const Options& options) {
  const formats::Format format = formats::format_for(options.output);
  return for_each_puzzle(options, [&](const std::string& file, const formats::Loaded& loaded,
                                      const Job& job) {
    const Puzzle puzzle = std::visit(
        [&](const auto& grid) { return puzzle_to_write(grid, options, job.part(0, 0.7)); }, loaded.puzzle);
    const std::uint64_t steps = options.at_given ? options.at.value_or(options.question.steps) : 0;
    const formats::Remarks remarks = formats::advanced(loaded.remarks, steps);
    if (options.output == "-") {
      formats::write_puzzle(puzzle, format, remarks, print, job.quiet());
    } else {
      if (platform::is_same_file(file, options.output)) require_nothing_lost(loaded, puzzle, options);
      formats::save_puzzle(puzzle, remarks, options.output, job.part(0.7, 1));
    }
    const std::string lost = formats::left_out(puzzle, remarks, format);
    if (!lost.empty() && kind_of(loaded.puzzle) == Kind::lights)
      note(file, fmt::format("this format leaves out {}; .rle holds everything", lost));
    return success;
  });
}

}  // namespace gridlight::cli
