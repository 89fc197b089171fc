#include "scene/beams_run.hpp"

#include <algorithm>

namespace gridlight::scene {
namespace {

constexpr int finest_side = 4;

}  // namespace

TileBlock TileBlock::merge(const std::array<TileBlock, 4>& quarters) {
  TileBlock block;
  int energized = 0;
  int pieces = 0;
  for (const TileBlock& quarter : quarters) {
    block.first_step = std::min(block.first_step, quarter.first_step);
    block.last_step = std::max(block.last_step, quarter.last_step);
    energized += quarter.energized;
    pieces += quarter.pieces;
  }
  // Rounded up, so that a lone beam never fades out of sight.
  block.energized = static_cast<std::uint8_t>(divide_up(energized, 4));
  block.pieces = static_cast<std::uint8_t>(pieces / 4);
  return block;
}

Loop::Loop(beams::Floor its_floor, const Job& job)
    : floor(std::move(its_floor)),
      main(floor, job.part(0, 0.8)),
      tiles({BitGrid::where(floor.size(), job.part(0.8, 1), [&](Point tile) { return main.passes(tile); })},
            job.quiet()) {}

BeamsRun::BeamsRun(beams::Arrivals arrivals, const Job& job)
    : arrivals_(std::move(arrivals)),
      overview_(arrivals_.floor().size(), finest_side, job, [&](int y, TileBlock* blocks) {
        const Box lit = arrivals_.bounds();
        if (y < lit.top / finest_side || y * finest_side >= lit.bottom) return;
        for (int x = lit.left / finest_side; x * finest_side < lit.right; ++x)
          blocks[x] = survey(finest_side, {x, y});
      }) {}

TileBlock BeamsRun::survey(int side, Point place) const {
  const beams::Floor& floor = arrivals_.floor();
  const Box box =
      Box::at({place.x * side, place.y * side}, {side, side}).clipped_to(Box::at({}, floor.size()));
  std::uint32_t before_first = TileBlock::never - 1;
  std::uint32_t last = 0;
  int energized = 0;
  int pieces = 0;
  for (int y = box.top; y < box.bottom; ++y) {
    const std::string_view row = floor.row(y);
    for (int x = box.left; x < box.right; ++x) {
      const std::uint32_t step = arrivals_.first_step({x, y});
      before_first = std::min(before_first, beams::Arrivals::never_last(step));
      last = std::max(last, step);
      energized += step != 0 ? 1 : 0;
      pieces += row[x] != '.' ? 1 : 0;
    }
  }
  const int area_bits = 2 * std::countr_zero(static_cast<unsigned>(side));
  return {before_first + 1, last, static_cast<std::uint8_t>(255 * energized >> area_bits),
          static_cast<std::uint8_t>(255 * pieces >> area_bits)};
}

}  // namespace gridlight::scene
