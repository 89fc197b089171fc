#include "scene/score_strip.hpp"

#include <algorithm>
#include <cmath>

namespace gridlight::scene {
namespace {

using beams::Entry;
using beams::Side;

constexpr double gap = 2;
constexpr double shortest_mark = 3;
constexpr double longest_mark = 9;
constexpr double narrowest_mark = 3;

/// 0 for a side that runs along x, and 1 along y.
int axis_of(Side side) { return side == Side::top || side == Side::bottom ? 0 : 1; }
bool is_at_start(Side side) { return side == Side::top || side == Side::left; }

}  // namespace

ScoreStrip::ScoreStrip(Size floor, const Projection& projection, const Rect& visible, double scale)
    : floor_(floor),
      projection_(projection),
      visible_(visible),
      scale_(scale),
      entries_a_mark_(static_cast<int>(std::ceil(narrowest_mark / projection.cell))) {}

Vec ScoreStrip::point(Side side, double position, double out) const {
  const int across = 1 - axis_of(side);
  Vec pixel = projection_.to_pixel(Vec(position));
  pixel[across] = std::round(is_at_start(side) ? visible_.min[across] - out * scale_
                                               : visible_.max[across] + out * scale_);
  return pixel;
}

bool ScoreStrip::is_in_sight(Entry entry) const {
  const int axis = axis_of(entry.side);
  const double pixel = point(entry.side, entry.index + 0.5, 0)[axis];
  return pixel >= visible_.min[axis] && pixel <= visible_.max[axis];
}

Entry ScoreStrip::best_of_mark(Entry any, const Ranking& ranking) const {
  const int first = any.index / entries_a_mark_ * entries_a_mark_;
  const int last = std::min(first + entries_a_mark_, entries_on(any.side, floor_)) - 1;
  const int turn_a = beams::turn_of({any.side, first}, floor_);
  const int turn_b = beams::turn_of({any.side, last}, floor_);
  return best_of_turns(ranking, std::min(turn_a, turn_b), std::max(turn_a, turn_b));
}

void ScoreStrip::draw_marks(Side side, const BeamsView& beams, Scene& scene) const {
  const Ranking& ranking = *beams.ranking;
  const int axis = axis_of(side);
  const int count = entries_on(side, floor_);
  const int first = std::max(static_cast<int>(projection_.to_cells(visible_.min)[axis]), 0);
  const int end = std::min(static_cast<int>(std::ceil(projection_.to_cells(visible_.max)[axis])), count);
  const double spacing = projection_.cell >= 5 ? std::max(std::round(projection_.cell / 10), 1.0) : 0;
  const int swept = beams.sweeping && beams.preview ? turn_of(beams.preview->arrivals().entry(), floor_)
                                                    : beams::entry_count(floor_);

  for (int index = first / entries_a_mark_ * entries_a_mark_; index < end; index += entries_a_mark_) {
    const Entry entry = best_of_mark({side, index}, ranking);
    if (turn_of(entry, floor_) > swept) continue;
    const float rank = ranking.rank_of(entry);
    const Vec a = point(side, index, gap);
    const Vec b = point(side, std::min(index + entries_a_mark_, count),
                        gap + std::lerp(shortest_mark, longest_mark, rank));
    Rect mark = {glm::min(a, b), glm::max(a, b)};
    mark.min[axis] = std::round(std::max(mark.min[axis] + spacing / 2, visible_.min[axis]));
    mark.max[axis] = std::round(std::min(mark.max[axis] - spacing / 2, visible_.max[axis]));
    if (!mark.empty()) scene.shapes.push_back(rectangle(mark, {scene.theme->score_colour(rank), 1}));
    if (rank == 1 && is_in_sight(entry))
      scene.shapes.push_back(
          circle(point(side, entry.index + 0.5, thickness - 3), 2.4 * scale_, {scene.theme->text, 1}));
  }
}

void ScoreStrip::draw_arrow(Entry entry, Colour colour, Scene& scene) const {
  if (!is_in_sight(entry)) return;
  const Vec tip = point(entry.side, entry.index + 0.5, 3);
  const Vec back = point(entry.side, entry.index + 0.5, 9);
  Vec aside(0);
  aside[axis_of(entry.side)] = 5 * scale_;
  for (const auto& [width, paint] : {std::pair(6.0, scene.theme->background), std::pair(2.4, colour)})
    for (const Vec wing : {back + aside, back - aside})
      scene.shapes.push_back(line(tip, wing, width * scale_, {paint, 1}));
}

void ScoreStrip::draw(const BeamsView& beams, Scene& scene) const {
  if (visible_.empty()) return;
  if (beams.ranking)
    for (const Side side : beams::all_sides) draw_marks(side, beams, scene);
  if (beams.run)
    draw_arrow(beams.with_light([](const auto& light) { return light.entry(); }), scene.theme->text, scene);
  if (beams.preview) draw_arrow(beams.preview->arrivals().entry(), scene.theme->highlight, scene);
}

std::optional<Entry> ScoreStrip::entry_at(Vec pixel, const Ranking* ranking) const {
  if (visible_.contains(pixel) || !visible_.grown(thickness * scale_).contains(pixel)) return std::nullopt;
  const bool beside = pixel.y >= visible_.min.y && pixel.y < visible_.max.y;
  const Side side = beside ? (pixel.x < visible_.min.x ? Side::left : Side::right)
                           : (pixel.y < visible_.min.y ? Side::top : Side::bottom);
  const Entry entry = {side, static_cast<int>(std::floor(projection_.to_cells(pixel)[axis_of(side)]))};
  if (entry.index < 0 || !fits(entry, floor_)) return std::nullopt;
  return ranking != nullptr ? best_of_mark(entry, *ranking) : entry;
}

}  // namespace gridlight::scene
