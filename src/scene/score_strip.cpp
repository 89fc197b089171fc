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
constexpr double longest_addition = 13;
constexpr double narrowest_mark = 3;
/// With more ties than this, none stands out.
constexpr std::size_t most_flagged_entries = 8;

/// 0 for a side that runs along x, and 1 along y.
int axis_of(Side side) { return side == Side::top || side == Side::bottom ? 0 : 1; }
bool is_at_start(Side side) { return side == Side::top || side == Side::left; }

/// Part of a mark, from the floor outwards.
struct Bar {
  double length;
  Colour colour;
};

/// The longest comes first.
std::vector<Bar> bars_of(Entry entry, const BeamsView& beams, const Theme& theme) {
  const Ranking& ranking = *beams.ranking;
  if (!shows_loop_in_strip(beams)) {
    const float rank = ranking.rank_of(entry);
    return {{std::lerp(shortest_mark, longest_mark, rank), theme.score_colour(rank)}};
  }
  const beams::MainLoop& loop = beams.loop->main;
  if (!loop.is_reached_from(entry)) return {{shortest_mark - 1, theme.score_colour(0.25F)}};
  // Just after an edit, the scores and the loop may be of different floors.
  const auto added = [&](std::uint32_t score) { return std::max(1.0 * score - loop.score(), 0.0); };
  const double share = added(ranking.scores().of(entry)) / std::max(added(ranking.best()), 1.0);
  return {{std::lerp(shortest_mark - 1, longest_addition, share), theme.added},
          {shortest_mark - 1, theme.loop}};
}

}  // namespace

bool shows_loop_in_strip(const BeamsView& beams) {
  return beams.ranking && beams.loop && beams.loop->main.loop_count() > 0;
}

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

bool ScoreStrip::is_in_sight(Side side) const {
  const int across = 1 - axis_of(side);
  const Rect floor = projection_.to_pixels(Rect::of(Box::at({}, floor_)));
  const double cut_off =
      is_at_start(side) ? visible_.min[across] - floor.min[across] : floor.max[across] - visible_.max[across];
  // Rounding may cost a pixel.
  return cut_off <= 1;
}

bool ScoreStrip::is_in_sight(Entry entry) const {
  const int axis = axis_of(entry.side);
  const double pixel = point(entry.side, entry.index + 0.5, 0)[axis];
  return is_in_sight(entry.side) && pixel >= visible_.min[axis] && pixel <= visible_.max[axis];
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
    const std::vector<Bar> bars = bars_of(entry, beams, *scene.theme);
    for (const auto& [length, colour] : bars) {
      const Vec a = point(side, index, gap);
      const Vec b = point(side, std::min(index + entries_a_mark_, count), gap + length);
      Rect mark = {glm::min(a, b), glm::max(a, b)};
      mark.min[axis] = std::round(std::max(mark.min[axis] + spacing / 2, visible_.min[axis]));
      mark.max[axis] = std::round(std::min(mark.max[axis] - spacing / 2, visible_.max[axis]));
      if (!mark.empty()) scene.shapes.push_back(rectangle(mark, {colour, 1}));
    }
    const bool has_arrow = beams.run && beams.run->arrivals().entry() == entry;
    if (ranking.rank_of(entry) == 1 && ranking.best_entries().size() <= most_flagged_entries &&
        is_in_sight(entry) && !has_arrow)
      scene.shapes.push_back(circle(point(side, entry.index + 0.5, gap + bars.front().length + 4),
                                    2.4 * scale_, {scene.theme->text, 1}));
  }
}

void ScoreStrip::draw_arrow(Entry entry, double mark, Colour colour, Scene& scene) const {
  if (!is_in_sight(entry)) return;
  const Vec tip = point(entry.side, entry.index + 0.5, gap + mark + 3);
  const Vec back = point(entry.side, entry.index + 0.5, gap + mark + 8);
  Vec aside(0);
  aside[axis_of(entry.side)] = 5 * scale_;
  for (const auto& [width, paint] : {std::pair(4.6, scene.theme->background), std::pair(2.4, colour)})
    for (const Vec wing : {back + aside, back - aside})
      scene.shapes.push_back(line(tip, wing, width * scale_, {paint, 1}));
}

void ScoreStrip::draw(const BeamsView& beams, bool with_scores, Scene& scene) const {
  if (visible_.empty()) return;
  const bool has_marks = beams.ranking && with_scores;
  for (const Side side : beams::all_sides)
    if (has_marks && is_in_sight(side)) draw_marks(side, beams, scene);
  const auto point_at = [&](Entry entry, Colour colour) {
    const double mark =
        has_marks ? bars_of(best_of_mark(entry, *beams.ranking), beams, *scene.theme).front().length : 0;
    draw_arrow(entry, mark, colour, scene);
  };
  if (beams.run)
    point_at(beams.with_light([](const auto& light) { return light.entry(); }), scene.theme->text);
  if (beams.preview) point_at(beams.preview->arrivals().entry(), scene.theme->highlight);
}

std::optional<Entry> ScoreStrip::entry_at(Vec pixel, const Ranking* ranking) const {
  if (visible_.contains(pixel) || !visible_.grown(thickness * scale_).contains(pixel)) return std::nullopt;
  const bool beside = pixel.y >= visible_.min.y && pixel.y < visible_.max.y;
  const Side side = beside ? (pixel.x < visible_.min.x ? Side::left : Side::right)
                           : (pixel.y < visible_.min.y ? Side::top : Side::bottom);
  const Entry entry = {side, static_cast<int>(std::floor(projection_.to_cells(pixel)[axis_of(side)]))};
  if (!is_in_sight(side) || entry.index < 0 || !fits(entry, floor_)) return std::nullopt;
  return ranking != nullptr ? best_of_mark(entry, *ranking) : entry;
}

}  // namespace gridlight::scene
