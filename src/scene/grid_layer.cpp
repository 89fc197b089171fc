#include "scene/grid_layer.hpp"

#include <algorithm>
#include <cmath>

#include "puzzle/puzzle.hpp"

namespace gridlight::scene {
namespace {

/// Blocks much nearer to a pixel in size would beat against the pixels.
constexpr double smallest_block_pixels = 1.4;

constexpr std::uint8_t missing_mark = 1;
constexpr std::uint8_t extra_mark = 2;

std::uint8_t to_byte(double share) { return static_cast<std::uint8_t>(std::clamp(share, 0.0, 1.0) * 255.5); }

/// The cells under the texels.
struct Sampling {
  Point first;  ///< the top left cell of the first texel
  int side;     ///< cells a texel
  Size size;

  /// Fills `texels` with `texel_at(cell)` for the top left cell of each.
  void fill(std::vector<Texel>& texels, auto texel_at) const {
    texels.resize(size.area());
    Texel* texel = texels.data();
    for (int y = 0; y < size.height; ++y)
      for (int x = 0; x < size.width; ++x) *texel++ = texel_at(first + Point{x * side, y * side});
  }
};

/// Blocks are counted from `anchor`. One texel more all round serves the filtering.
Sampling sampling_of(const Projection& projection, const Rect& area, Point anchor) {
  int side = 1;
  while (projection.cell < 1 && side * projection.cell < smallest_block_pixels) side *= 2;
  const auto blocks = [&](Vec pixel) {
    return (projection.to_cells(pixel) - to_vec(anchor)) / static_cast<double>(side);
  };
  const glm::ivec2 first = glm::floor(blocks(area.min)) - 1.0;
  const glm::ivec2 end = glm::ceil(blocks(area.max)) + 1.0;
  return {anchor + Point{first.x * side, first.y * side}, side, {end.x - first.x, end.y - first.y}};
}

Point clamped(Point cell, Size size) {
  return {std::clamp(cell.x, 0, size.width - 1), std::clamp(cell.y, 0, size.height - 1)};
}

std::uint8_t mark_of(const View& view, int side, Point cell) {
  if (!view.difference) return 0;
  const int expected = view.difference->expected->share_on(side, cell);
  const int actual = view.difference->actual->share_on(side, cell);
  return expected == actual ? 0 : expected > actual ? missing_mark : extra_mark;
}

/// How strongly the previewed entry tints what it first reaches at `step`.
double preview_strength(const BeamsView& beams, std::uint32_t step, bool is_lit_anyway) {
  return beams.sweeping && is_lit_anyway ? 1 - 1.0 * step / sweep_reach(beams.floor.size()) : 1;
}

std::uint8_t code_of(beams::Tile tile) {
  const auto* piece = std::ranges::find(beams::piece_symbols, static_cast<char>(tile));
  return static_cast<std::uint8_t>(
      piece == beams::piece_symbols.end() ? 0 : piece - beams::piece_symbols.begin() + 1);
}

void fill_tiles(const View& view, const BeamsView& beams, const Sampling& sampling, GridLayer& layer) {
  const Size size = beams.floor.size();
  const auto first_step = [&](Point tile) {
    return beams.with_light([&](const auto& light) { return light.first_step(tile); });
  };
  sampling.fill(layer.cells, [&](Point tile) -> Texel {
    if (!size.contains(tile)) return {};
    const std::uint32_t step = beams.run ? first_step(tile) : 0;
    const std::uint32_t previewed = beams.preview ? beams.preview->arrivals().first_step(tile) : 0;
    return {code_of(beams.floor.at(tile)), step > 0 ? to_byte(beams.time - step + 1) : std::uint8_t{0},
            previewed > 0 ? to_byte(preview_strength(beams, previewed, step > 0)) : std::uint8_t{0},
            mark_of(view, 1, tile)};
  });

  const auto whole_step = static_cast<std::int64_t>(beams.time);
  layer.phase = static_cast<float>(beams.time - static_cast<double>(whole_step));
  sampling.fill(layer.beams, [&](Point tile) {
    Texel halves{};
    if (!beams.run || !size.contains(tile) || first_step(tile) == 0) return halves;
    for (const beams::Heading side : beams::all_headings) {
      const auto half = beams.with_light([&](const auto& light) { return light.half_beam(tile, side); });
      const std::int64_t age = half ? std::clamp<std::int64_t>(whole_step - half->step + 2, 0, 127) : 0;
      halves[index_of(side)] = static_cast<std::uint8_t>(age > 0 && half->inwards ? age + 128 : age);
    }
    return halves;
  });
}

/// From afar a lit floor is evenly dense, so it dims with age to show how the light spread. `lit` is the
/// share of a block that is energized, and `youth` goes from 0 for the first light to 1 for the latest.
double brightness_of_block(double lit, double youth) {
  constexpr double of_any_light = 0.14;
  constexpr double of_full_block = 0.12;
  constexpr double sparse_glow = 0.1;
  constexpr double full_glow = 0.5;
  constexpr double when_oldest = 0.25;
  constexpr double when_newest = 1.4;
  const double glow =
      std::lerp(sparse_glow, full_glow, lit) * std::lerp(when_oldest, when_newest, youth * youth);
  return lit > 0 ? of_any_light + of_full_block * lit * lit + glow : 0;
}

void fill_tile_blocks(const View& view, const BeamsView& beams, const Sampling& sampling, GridLayer& layer) {
  const int shift = std::countr_zero(static_cast<unsigned>(sampling.side));
  if (!beams.run) return layer.cells.resize(sampling.size.area());
  const double latest = std::clamp<double>(beams.time, 1, beams.run->arrivals().last_step());
  const double cooling_steps = 6.0 * sampling.side + 10;
  sampling.fill(layer.cells, [&](Point cell) -> Texel {
    cell = clamped(cell, beams.floor.size());
    const Point place = {cell.x >> shift, cell.y >> shift};
    const TileBlock block = beams.run->block(sampling.side, place);
    const float lit = block.energized_at(beams.time);
    const double heat = lit > 0 ? beams.heat * (1 - (beams.time - block.first_step) / cooling_steps) : 0;
    double tint = mark_of(view, sampling.side, cell) != 0 ? 1 : 0;
    if (beams.preview) {
      const TileBlock previewed = beams.preview->block(sampling.side, place);
      if (previewed.energized > 0) tint = 0.6 * preview_strength(beams, previewed.first_step, lit > 0);
    }
    return {to_byte(brightness_of_block(lit, block.first_step / latest)), block.pieces, to_byte(heat),
            to_byte(tint)};
  });
}

double brightness(const LightsView& lights, int side, Point cell) {
  const double now = lights.now->share_on(side, cell);
  if (!lights.before || lights.fade >= 1) return now / 255;
  return std::lerp(lights.before->share_on(side, cell), now, static_cast<double>(lights.fade)) / 255;
}

void fill_lights(const View& view, const LightsView& lights, const Sampling& sampling, GridLayer& layer) {
  const bool detailed = layer.look == Look::lights;
  sampling.fill(layer.cells, [&](Point cell) -> Texel {
    if (!detailed && lights.bounds) cell = clamped(cell, *lights.bounds);
    const double on = brightness(lights, sampling.side, cell);
    const std::uint8_t mark = mark_of(view, sampling.side, cell);
    // The surroundings follow only the middle of a fade. With fewer shades of them a GIF is far smaller.
    if (detailed) return {to_byte(on), 0, to_byte(0.5 + 2.3 * (on - 0.5)), mark};
    // The root lifts a few lights in a large block to where they can be seen.
    const double density = sampling.side == 1 || on == 0 ? on : 0.22 + 0.78 * std::sqrt(on);
    return {to_byte(density), 0, 0, to_byte(mark)};
  });
  for (const Point light : lights.stuck) {
    const Point offset = light - sampling.first;
    const Point texel = {offset.x / sampling.side, offset.y / sampling.side};
    if (offset.x >= 0 && offset.y >= 0 && sampling.size.contains(texel))
      layer.cells[texel.y * sampling.size.width + texel.x][detailed ? 1 : 3] = 255;
  }
}

}  // namespace

GridLayer grid_layer(const View& view, const Projection& projection, const Rect& area) {
  GridLayer layer;
  if (area.empty()) return layer;
  const bool detailed = projection.cell >= smallest_detailed_cell;
  const Sampling sampling = sampling_of(projection, area, cells_of(view).corner());
  layer.area = area;
  layer.origin = projection.to_pixel(to_vec(sampling.first));
  layer.texel = projection.cell * sampling.side;
  layer.size = sampling.size;
  std::visit(Overloaded{[&](const BeamsView& beams) {
                          layer.look = detailed ? Look::beams : Look::density;
                          layer.heat = beams.heat;
                          (detailed ? fill_tiles : fill_tile_blocks)(view, beams, sampling, layer);
                        },
                        [&](const LightsView& lights) {
                          layer.look = detailed ? Look::lights : Look::density;
                          fill_lights(view, lights, sampling, layer);
                        }},
             view.grid);
  return layer;
}

}  // namespace gridlight::scene
