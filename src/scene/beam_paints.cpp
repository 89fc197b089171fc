#include "scene/beam_paints.hpp"

#include <algorithm>
#include <cmath>

namespace gridlight::scene {
namespace {

using beams::Role;

constexpr float plain_weight = 0.45F;
constexpr float loop_weight = 0.17F;
constexpr float beyond_weight = 0.1F;

/// From afar a lit floor is evenly dense, so even a few beams in a block must show.
float brightness_of_block(float lit) { return lit > 0 ? 0.3F + 0.7F * lit : 0; }

}  // namespace

Colour colour_of_dark_loop(const Theme& theme) { return glm::mix(theme.ground, theme.loop, 0.2F); }

Colour behind_preview(Colour own, const Theme& theme) { return glm::mix(theme.ground, own, 0.55F); }

BeamPainter::BeamPainter(const BeamsView& view, const Theme& theme)
    : view_(view),
      theme_(theme),
      ranks_a_tile_(255.0 / view.run->arrivals().energized_at(view.run->arrivals().last_step())) {
  for (std::size_t i = 0; i < by_rank_.size(); ++i) {
    const float rank = static_cast<float>(i) / 255;
    by_rank_[i] = view.colouring == Colouring::time
                      ? BeamPaint{theme.time_colour(rank), 0.16F + 0.8F * (1 - rank) * (1 - rank)}
                      : BeamPaint{theme.light, plain_weight};
  }
  if (!view.loop) return;
  run_reaches_loop_ = view.loop->main.is_reached_from(view.run->arrivals().entry());
  own_ = {colour_of_own(*view.run), 1};
  if (!view.preview) return;
  previewed_ = {glm::mix(theme.ground, colour_of_own(*view.preview), std::sqrt(view.preview_fade)), 1};
  own_ = {behind_preview(own_.colour, theme), 0.5F};
}

Colour BeamPainter::colour_of_own(const BeamsRun& run) const {
  const beams::MainLoop& loop = view_.loop->main;
  return loop.loop_count() == 0 || loop.is_reached_from(run.arrivals().entry()) ? theme_.added
                                                                                : theme_.astray;
}

BeamPaint BeamPainter::paint_by_time(std::uint32_t step) const {
  // By rank, since most of a floor lights up in a small part of the time.
  return by_rank_[static_cast<std::size_t>(view_.run->arrivals().energized_at(step - 1) * ranks_a_tile_)];
}

bool BeamPainter::may_paint(Point tile) const {
  if (view_.with_light([&](const auto& light) { return light.first_step(tile); }) > 0) return true;
  return view_.loop &&
         (view_.loop->main.passes(tile) || (view_.preview && view_.preview->arrivals().first_step(tile) > 0));
}

std::optional<Stroke> BeamPainter::stroke_at(Point tile, beams::Heading side) const {
  const auto beam = view_.with_light([&](const auto& light) { return light.half_beam(tile, side); });
  if (view_.loop) return stroke_by_loop(tile, side, beam);
  if (!beam) return std::nullopt;
  return Stroke{*beam, paint_by_time(beam->step)};
}

std::optional<Stroke> BeamPainter::stroke_by_loop(Point tile, beams::Heading side,
                                                  std::optional<beams::HalfBeam> beam) const {
  const beams::MainLoop& loop = view_.loop->main;
  const Role role = loop.role_of(tile, side);
  if (view_.preview) {
    const beams::Arrivals& other = view_.preview->arrivals();
    const auto its_beam = other.half_beam(tile, side);
    if (its_beam && (role == Role::apart || !loop.is_reached_from(other.entry())))
      return Stroke{*its_beam, previewed_, false};
  }
  const bool has_come = beam && view_.time >= beam->step - (beam->inwards ? 0.5 : 0);
  if (!has_come && role == Role::in_loop) return Stroke{{}, {colour_of_dark_loop(theme_), 0}, false};
  if (!beam) return std::nullopt;
  if (role == Role::apart || !run_reaches_loop_) return Stroke{*beam, own_};
  return Stroke{*beam, role == Role::in_loop ? BeamPaint{theme_.loop, loop_weight}
                                             : BeamPaint{theme_.beyond_loop, beyond_weight}};
}

Colour BeamPainter::block_colour(int side, Point place, const TileBlock& block) const {
  const float lit = block.energized_at(view_.time);
  if (!view_.loop) {
    if (lit == 0) return theme_.ground;
    return glm::mix(theme_.ground, paint_by_time(block.first_step).colour, brightness_of_block(lit));
  }

  if (view_.preview && view_.preview->block(side, place).energized > 0) return previewed_.colour;
  const float in_loop =
      static_cast<float>(view_.loop->tiles.share_on(side, {place.x * side, place.y * side})) / 255;
  if (lit == 0) return glm::mix(theme_.ground, colour_of_dark_loop(theme_), in_loop);
  if (view_.own->block(side, place).energized_at(view_.time) > 0) return own_.colour;
  const float share = std::min(in_loop * 255 / static_cast<float>(block.energized), 1.0F);
  const Colour colour = glm::mix(theme_.beyond_loop, theme_.loop, share);
  // Dimmed amber is brown, and its square is purer. That of `lit` brings out the grain of a dense floor.
  return glm::mix(theme_.ground, glm::mix(colour, colour * colour, 0.7F),
                  0.8F * brightness_of_block(lit * lit));
}

}  // namespace gridlight::scene
