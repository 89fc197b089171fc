#include <bit>
#include <cmath>

#include "scene/beam_paints.hpp"
#include "scene/glow.hpp"
#include "scene/grid_layer.hpp"

namespace gridlight::scene {
namespace {

/// As beams.frag reads it.
constexpr std::int64_t oldest_beam = 127;

std::uint8_t code_of(beams::Tile tile) {
  const auto* piece = std::ranges::find(beams::piece_symbols, static_cast<char>(tile));
  return static_cast<std::uint8_t>(
      piece == beams::piece_symbols.end() ? 0 : piece - beams::piece_symbols.begin() + 1);
}

std::uint8_t code_of(const Stroke& stroke, std::int64_t whole_step) {
  if (!stroke.is_run) return oldest_beam;
  const std::int64_t age = std::clamp<std::int64_t>(whole_step - stroke.beam.step + 2, 0, oldest_beam);
  return static_cast<std::uint8_t>(age > 0 && stroke.beam.inwards ? age + 128 : age);
}

/// How much of a step has passed since `step` began, up to 1.
float share_passed(const BeamsView& beams, std::uint32_t step) {
  return static_cast<float>(std::clamp(beams.time - step + 1, 0.0, 1.0));
}

/// With the `loop` colouring a previewed entry has beams of its own. Otherwise it tints its tiles.
const BeamsRun* tinting_run(const BeamsView& beams) { return beams.loop ? nullptr : beams.preview.get(); }

void fill_beams(const BeamsView& beams, const Theme& theme, const Sampling& sampling, GridLayer& layer) {
  const auto whole_step = static_cast<std::int64_t>(beams.time);
  layer.phase = static_cast<float>(beams.time - static_cast<double>(whole_step));
  layer.heat = beams.heat;
  const BeamPainter painter(beams, theme);
  Glow glow(sampling.size);
  sampling.each([&](Point texel, std::size_t index, Point tile) {
    if (!beams.floor.size().contains(tile) || !painter.may_paint(tile)) return;
    for (const beams::Heading side : beams::all_headings) {
      const auto stroke = painter.stroke_at(tile, side);
      if (!stroke) continue;
      auto [colour, weight] = stroke->paint;
      if (layer.cells[index][2] > 0) colour = glm::mix(colour, theme.highlight, 0.6F);
      const auto number = static_cast<int>(index_of(side));
      layer.beams[index][number] = code_of(*stroke, whole_step);
      layer.paints[(2 * texel.y + number / 2) * layer.paints_size.width + 2 * texel.x + number % 2] =
          to_texel(colour, weight);
      glow.add(index, colour,
               std::sqrt(weight) / 4 * (stroke->is_run ? share_passed(beams, stroke->beam.step) : 1));
    }
  });
  layer.glow = glow.blurred();
}

}  // namespace

void fill_tiles(const View& view, const Theme& theme, const Sampling& sampling, GridLayer& layer) {
  const auto& beams = std::get<BeamsView>(view.grid);
  layer.look = Look::beams;
  layer.paints_size = {2 * sampling.size.width, 2 * sampling.size.height};
  layer.paints.resize(layer.paints_size.area());
  for (auto* texels : {&layer.cells, &layer.beams, &layer.glow}) texels->resize(sampling.size.area());

  const BeamsRun* const tinting = tinting_run(beams);
  sampling.each([&](Point /*texel*/, std::size_t index, Point tile) {
    if (!beams.floor.size().contains(tile)) return;
    const std::uint32_t step =
        beams.run ? beams.with_light([&](const auto& light) { return light.first_step(tile); }) : 0;
    const bool is_tinted = tinting != nullptr && tinting->arrivals().first_step(tile) > 0;
    layer.cells[index] = {code_of(beams.floor.at(tile)), to_byte(step > 0 ? share_passed(beams, step) : 0),
                          to_byte(is_tinted ? 1 : 0), mark_of(view, 1, tile)};
  });
  if (beams.run) fill_beams(beams, theme, sampling, layer);
}

void fill_tile_blocks(const View& view, const Theme& theme, const Sampling& sampling, GridLayer& layer) {
  const auto& beams = std::get<BeamsView>(view.grid);
  layer.paints_size = sampling.size;
  layer.paints.resize(sampling.size.area(), to_texel(theme.ground));
  if (!beams.run) return;

  const BeamPainter painter(beams, theme);
  const BeamsRun* const tinting = tinting_run(beams);
  const int shift = std::countr_zero(static_cast<unsigned>(sampling.side));
  const double cooling_steps = 6.0 * sampling.side + 10;
  sampling.each([&](Point /*texel*/, std::size_t index, Point cell) {
    cell = clamped(cell, beams.floor.size());
    const Point place = {cell.x >> shift, cell.y >> shift};
    const TileBlock block = beams.run->block(sampling.side, place);
    Colour colour = painter.block_colour(sampling.side, place, block);
    if (beams.time < block.first_step || block.energized == 0) {
      colour = glm::mix(colour, theme.mirror, static_cast<float>(block.pieces) / 255 * 0.25F);
    } else if (const double warmth = 1 - (beams.time - block.first_step) / cooling_steps; warmth > 0) {
      colour = glm::mix(colour, theme.hot, static_cast<float>(warmth * warmth) * beams.heat);
    }
    if (tinting != nullptr && tinting->block(sampling.side, place).energized > 0)
      colour = glm::mix(colour, theme.highlight, 0.6F);
    layer.paints[index] = to_texel(mark_of(view, sampling.side, cell) != 0 ? theme.highlight : colour);
  });
}

}  // namespace gridlight::scene
