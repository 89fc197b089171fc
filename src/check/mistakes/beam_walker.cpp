#include "check/mistakes/beam_walker.hpp"

#include <algorithm>
#include <span>

namespace gridlight::check {

using beams::Heading;
using beams::Tile;
using Queue = Order::Queue;

constexpr auto empty_tile = std::ranges::find(beams::all_tiles, Tile::empty) - beams::all_tiles.begin();

BeamWalker::BeamWalker(const beams::Floor& floor, Walk walk)
    : floor_(floor), walk_(std::move(walk)), light_{&floor, {}, {}} {
  light_.box = walk_.inside(floor.size()).joined_with(Box::at({}, floor.size()));
  light_.entered.resize(light_.box.size().area());
  visited_ = light_.entered;

  for (const Tile tile : beams::all_tiles) {
    auto& by_heading = passages_.emplace_back();
    for (const Heading heading : beams::all_headings)
      by_heading[index_of(heading)] = passage_of(tile, heading, walk_.ways);
  }
  tiles_.reserve(light_.entered.size());
  for (int y = light_.box.top; y < light_.box.bottom; ++y)
    for (int x = light_.box.left; x < light_.box.right; ++x)
      tiles_.push_back(static_cast<std::uint8_t>(
          std::ranges::find(beams::all_tiles, floor.at(tile_under({x, y}))) - beams::all_tiles.begin()));
}

BeamWalker::Passage BeamWalker::passage_of(Tile tile, Heading heading, const Walk::ByPassage& ways) const {
  Passage passage = {walk_.mark(tile, heading)};
  for (const Heading way : beams::all_headings)
    if ((ways(tile, heading) & only(way)) != 0) (passage.first ? passage.second : passage.first) = way;
  if (walk_.order && passage.second == walk_.order->first[index_of(heading)])
    std::swap(passage.first, passage.second);
  return passage;
}

Point BeamWalker::tile_under(Point place) const {
  const Size size = floor_.size();
  return {place.x < 0 ? place.x + size.width : place.x, place.y < 0 ? place.y + size.height : place.y};
}

const Light& BeamWalker::follow(Beam start, const OnPassage& on_passage) {
  if (walk_.kept != Walk::Kept::visited) std::ranges::fill(visited_, Headings{0});
  if (walk_.kept != Walk::Kept::energized) std::ranges::fill(light_.entered, Headings{0});
  light_.exits.clear();
  return spread(start, on_passage);
}

std::uint64_t BeamWalker::most_score(Beam start) {
  if (walk_.order || walk_.first_ways || walk_.kept != Walk::Kept::nothing) return endless;
  return walk_.count(spread(start, {}));
}

const Light& BeamWalker::spread(Beam start, const OnPassage& on_passage) {
  light_.start = start;

  // Ticks are true times only breadth-first. Where they are not needed, one beam at a time is faster.
  const Queue queue = walk_.order  ? walk_.order->queue
                      : on_passage ? Queue::breadth_first
                                   : Queue::beam_by_beam;
  const Box inside = walk_.inside(floor_.size());
  std::uint32_t last_gain = 0;

  // The compiler must take a write of a byte to change any member, so the loop reads these copies.
  const Box box = light_.box;
  const std::span entered = light_.entered;
  const std::span visited = visited_;
  const std::span tiles = tiles_;
  const std::span passages = passages_;
  const bool has_hooks = on_passage || walk_.visited_key;

  // Moves a beam over its tile, and says whether it goes on.
  const auto move = [&](Moving& moving) {
    const auto [place, heading] = moving.beam;
    const bool is_first = moving.tick == 1;
    const bool is_untested = is_first && !walk_.tests_start;
    if (!(is_untested ? box : inside).contains(place)) {
      light_.exits.push_back(Point{place});
      return false;
    }
    const std::size_t index = Light::index_in(box, place);
    const Passage passage = is_first && walk_.first_ways
                                ? passage_of(floor_.at(place), heading, walk_.first_ways)
                                : passages[tiles[index]][index_of(heading)];
    const std::size_t key = has_hooks && walk_.visited_key
                                ? Light::index_in(box, walk_.visited_key(place, floor_.size()))
                                : index;
    if ((visited[key] & passage.mark) != 0) return false;
    visited[key] |= passage.mark;

    last_gain = entered[index] == 0 ? moving.tick : last_gain;
    entered[index] |= only(heading);
    if (has_hooks && on_passage) on_passage({tile_under(place), heading}, passage.ways(), moving.tick);

    if (!passage.first) return false;
    const auto moved = [place = place, tick = moving.tick](Heading way) {
      return Moving{{place + unit_vector(way), way}, tick + 1};
    };
    if (queue == Queue::breadth_first) waiting_.push_back(moved(*passage.first));
    if (passage.second) waiting_.push_back(moved(*passage.second));
    moving = moved(*passage.first);
    return queue != Queue::breadth_first;
  };

  // Most moves cross an empty tile, where there is nothing to decide.
  const auto cross_empty_tiles = [&](Moving& moving) {
    auto& [place, heading] = moving.beam;
    const Headings mark = passages[empty_tile][index_of(heading)].mark;
    const Point way = unit_vector(heading);
    const std::ptrdiff_t stride = std::ptrdiff_t{way.y} * box.size().width + way.x;
    for (std::size_t index = Light::index_in(box, place);
         inside.contains(place) && tiles[index] == empty_tile && (visited[index] & mark) == 0;
         index += stride) {
      visited[index] |= mark;
      entered[index] |= only(heading);
      place = place + way;
    }
  };
  const bool needs_each_move = has_hooks || queue == Queue::breadth_first;

  waiting_.assign(1, {start, 1});
  while (!waiting_.empty()) {
    Moving moving = queue == Queue::depth_first ? waiting_.back() : waiting_.front();
    queue == Queue::depth_first ? waiting_.pop_back() : waiting_.pop_front();
    const std::int64_t idle_ticks = std::int64_t{moving.tick} - 1 - last_gain;
    if (moving.tick > walk_.most_ticks || idle_ticks >= walk_.most_idle_ticks) break;
    while (move(moving))
      if (!needs_each_move) cross_empty_tiles(moving);
  }
  return light_;
}

}  // namespace gridlight::check
