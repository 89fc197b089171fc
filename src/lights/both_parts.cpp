#include "lights/both_parts.hpp"

#include "base/limits.hpp"
#include "lights/runner.hpp"

namespace gridlight::lights {
namespace {

/// A longer run may gain more from the runner, which jumps over cycles.
constexpr std::uint64_t most_paired_steps = 500;

Size size_of_corners(Size whole, int depth) {
  return {std::min(whole.width, 2 * depth), std::min(whole.height, 2 * depth)};
}

/// Without the rows and the columns that lie `depth` or more from an edge.
Setup corners_of(const Setup& setup, int depth) {
  const Size whole = setup.board.size();
  const Size size = size_of_corners(whole, depth);
  const Point cut = {whole.width - size.width, whole.height - size.height};
  Setup corners = {BitGrid(size), setup.rule, setup.edges};
  for (int y = 0; y < size.height; ++y) {
    const auto from = setup.board.row(y < depth ? y : y + cut.y);
    const auto to = corners.board.writable_row(y);
    for (int x = 0; x < size.width; x += 64)
      to[x / 64] =
          (bits_at(from, x) & low_bits(depth - x)) | (bits_at(from, x + cut.x) & ~low_bits(depth - x));
  }
  for (const Point light : setup.stuck) {
    const Point kept = light - Point{light.x < depth ? 0 : cut.x, light.y < depth ? 0 : cut.y};
    if ((kept.x < depth) == (light.x < depth) && (kept.y < depth) == (light.y < depth))
      corners.stuck.push_back(kept);
  }
  return corners;
}

std::uint64_t count_after(const Setup& setup, std::uint64_t steps, const Job& job) {
  Runner runner(setup);
  runner.advance_to(steps, job);
  return runner.population();
}

}  // namespace

std::optional<std::array<std::uint64_t, 2>> count_both_parts(const Setup& setup, std::uint64_t steps,
                                                             const Job& job) {
  const Size size = setup.board.size();
  if (steps <= most_paired_steps && setup.stuck.empty() && Field::is_one_chunk(setup.edges, size))
    return Field(setup, {setup.board}).count_paired_runs(corner_lights(size), static_cast<int>(steps));

  const int depth = 2 * static_cast<int>(std::min<std::uint64_t>(steps, max_side)) + 1;
  if (3 * size_of_corners(size, depth).area() > size.area()) return std::nullopt;
  const Setup corners = corners_of(setup, depth);
  const std::uint64_t plain = count_after(setup, steps, job.part(0, 0.9));
  return {{plain, plain + count_after(with_stuck_corners(corners), steps, job.part(0.9, 0.95)) -
                      count_after(corners, steps, job.part(0.95, 1))}};
}

}  // namespace gridlight::lights
