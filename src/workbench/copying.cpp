#include "workbench/copying.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <cassert>

#include "formats/write.hpp"
#include "puzzle/at_step.hpp"

namespace gridlight::workbench {
namespace {

void check_length(std::size_t bytes, std::size_t most_bytes) {
  if (bytes > most_bytes)
    throw Error(
        fmt::format("the clipboard takes up to {} million characters; save the grid as a file instead",
                    most_bytes / 1'000'000));
}

}  // namespace

std::string copy_of(const Puzzle& puzzle, const formats::Remarks& remarks, std::size_t most_bytes) {
  const bool fits_rows = formats::left_out(puzzle, remarks, formats::Format::plain).empty();
  if (fits_rows) check_length(size_of(puzzle).area(), most_bytes);
  std::string text;
  formats::write_puzzle(puzzle, fits_rows ? formats::Format::plain : formats::Format::rle, remarks,
                        [&](std::string_view piece) { check_length((text += piece).size(), most_bytes); });
  // The comments of an old pattern may be in any encoding, but a clipboard holds UTF-8.
  return fits_rows ? text : utf8::replace_invalid(text);
}

std::string copy_of_step(const BeamsBench& bench, std::size_t most_bytes) {
  assert(bench.player().is_current());
  const beams::Arrivals& arrivals = *bench.arrivals();
  check_length(arrivals.floor().size().area(), most_bytes);
  const BitGrid map =
      energized_map(arrivals, bench.is_sweeping() ? arrivals.last_step() : bench.player().moment().step);
  std::string text;
  for (int y = 0; y < map.size().height; ++y, text += '\n') map.append_row(y, '#', text);
  return text;
}

std::string copy_of_step(const LightsBench& bench, std::size_t most_bytes) {
  assert(bench.player().is_current());
  // The corners of Part 2 belong to the question, so the rows just show them lit.
  return copy_of(continued(bench.setup(), bench.player().frame().lights->snapshot()), {}, most_bytes);
}

}  // namespace gridlight::workbench
