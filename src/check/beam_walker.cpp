#include "check/beam_walker.hpp"

#include <algorithm>
#include <utility>

namespace gridlight::check {
namespace {

using beams::Heading;
using beams::Tile;

constexpr Tile outside{};

/// Of the pairs whose digits run together into the same text as `first` and `second` do, the one with the
/// shortest first number: 11,1 gives 1,11.
std::pair<int, int> same_digits(int first, int second, int second_limit) {
  std::pair<int, int> shortest = {first, second};
  std::int64_t scale = 10;
  while (scale <= second) scale *= 10;
  for (std::int64_t longer = second; first >= 10; first /= 10, scale *= 10) {
    longer += first % 10 * scale;
    if (first % 10 != 0 && longer < second_limit) shortest = {first / 10, static_cast<int>(longer)};
  }
  return shortest;
}

Point counted_as(Point tile, Size size, BeamFault::Joined joined) {
  if (joined == BeamFault::Joined::never) return tile;
  if (joined == BeamFault::Joined::column_first) {
    const auto [x, y] = same_digits(tile.x, tile.y, size.height);
    return {x, y};
  }
  const auto [y, x] = same_digits(tile.y, tile.x, size.width);
  return {x, y};
}

/// The bits of a heading's index that the visited set looks at.
unsigned heading_mask(BeamFault::Visited visited) {
  if (visited == BeamFault::Visited::by_heading) return 3;
  return visited == BeamFault::Visited::by_axis ? 1 : 0;
}

Heading first_branch(Tile splitter, Order order) {
  if (splitter == Tile::bar) return order.down_first ? Heading::down : Heading::up;
  return order.right_first ? Heading::right : Heading::left;
}

}  // namespace

lights::Board Trace::map_at(std::uint64_t step, const Job& job) const {
  lights::Board map(size);
  step = std::min<std::uint64_t>(step, last_step);
  for (int y = 0; y < size.height; ++y) {
    job.report(y, size.height);
    const auto row = map.writable_row(y);
    for (int x = 0; x < size.width; ++x) row[x / 64] |= std::uint64_t{first_step({x, y}) <= step} << x % 64;
  }
  return map;
}

BeamWalker::BeamWalker(const beams::Floor& floor, const BeamFault& fault)
    : fault_(fault),
      size_(floor.size()),
      reach_{fault.wraps_negative ? -size_.width - 1 : -1, fault.wraps_negative ? -size_.height - 1 : -1,
             size_.width + 1, size_.height + 1},
      strides_{1, reach_.size().width, -1, -reach_.size().width},
      tiles_(reach_.size().area(), outside),
      keys_(fault.wraps_negative || fault.joined != BeamFault::Joined::never ? tiles_.size() : 0),
      visited_(tiles_.size()),
      counted_(tiles_.size()) {
  for (Point p = {0, reach_.top + 1}; p.y < size_.height; ++p.y) {
    for (p.x = reach_.left + 1; p.x < size_.width; ++p.x) {
      const Tile tile = floor.at(tile_of(p));
      tiles_[place_of(p)] = fault.swaps_mirrors ? with_mirrors_swapped(tile) : tile;
      if (!keys_.empty()) keys_[place_of(p)] = place_of(counted_as(tile_of(p), size_, fault.joined));
    }
  }
}

std::uint32_t BeamWalker::place_of(Point p) const {
  return (p.y - reach_.top) * reach_.size().width + p.x - reach_.left;
}

Point BeamWalker::tile_of(Point p) const {
  return {p.x < 0 ? p.x + size_.width : p.x, p.y < 0 ? p.y + size_.height : p.y};
}

BeamWalker::Beam BeamWalker::moved(Beam beam, Heading heading) const {
  return {beam.place + strides_[index_of(heading)], beam.step + 1, heading};
}

void BeamWalker::forget_last_entry() {
  // Where the energized tiles are kept, walking again where earlier beams went could add none.
  if (fault_.kept == BeamFault::Kept::nothing) std::ranges::fill(visited_, std::uint8_t{0});
  if (fault_.kept == BeamFault::Kept::energized) return;
  std::ranges::fill(counted_, std::uint8_t{0});
  count_ = fault_.counts_start ? 1 : 0;
}

void BeamWalker::note_in(Trace& trace, Beam beam) const {
  const int place = static_cast<int>(beam.place);
  const Point tile =
      tile_of(reach_.corner() + Point{place % reach_.size().width, place / reach_.size().width});
  std::uint32_t& first = trace.first_steps[tile.y * size_.width + tile.x];
  if (first != Trace::never) return;
  first = beam.step;
  trace.last_step = std::max(trace.last_step, beam.step);
}

std::uint64_t BeamWalker::follow(beams::Entry entry, Trace* trace, const Job& job) {
  forget_last_entry();
  // A local copy stays in registers, which stores to the byte arrays would otherwise forbid.
  const BeamFault fault = fault_;
  const unsigned mask = heading_mask(fault.visited);
  const Order::Walk walk = fault.order.walk;
  std::uint64_t count = count_;
  std::uint32_t last_gain = 0;
  std::uint32_t moves = 0;

  waiting_.assign(1, {place_of(beams::first_tile(entry, size_)), 1, beams::heading_of(entry)});
  for (std::size_t oldest = 0; oldest < waiting_.size();) {
    Beam beam = walk == Order::Walk::depth_first ? waiting_.back() : waiting_[oldest++];
    if (walk == Order::Walk::depth_first) waiting_.pop_back();
    if (beam.step > fault.most_ticks ||
        beam.step - 1 - std::min(last_gain, beam.step - 1) >= fault.most_idle_ticks)
      break;
    for (;;) {
      if (++moves % (1 << 16) == 0) job.check();
      const Tile tile = fault.ignores_first_tile && beam.step == 1 ? Tile::empty : tiles_[beam.place];
      if (tile == outside) {
        if (fault.counts_exits && std::exchange(counted_[beam.place], 1) == 0) ++count;
        break;
      }
      const std::uint32_t key = key_of(beam.place);
      std::uint8_t& visited = visited_[fault.joins_visited ? key : beam.place];
      const auto bit = static_cast<std::uint8_t>(1 << (index_of(beam.heading) & mask));
      if ((visited & bit) != 0) break;
      visited |= bit;
      const bool gains = std::exchange(counted_[key], 1) == 0 || fault.counts_headings;
      count += gains ? 1 : 0;
      last_gain = gains ? beam.step : last_gain;
      if (trace != nullptr) note_in(*trace, beam);

      const bool splits = tile != Tile::empty && beams::splits(tile, beam.heading);
      const Heading onwards = splits ? first_branch(tile, fault.order) : beams::deflect(tile, beam.heading);
      if (walk == Order::Walk::breadth_first) waiting_.push_back(moved(beam, onwards));
      if (splits) waiting_.push_back(moved(beam, beams::opposite(onwards)));
      if (walk == Order::Walk::breadth_first) break;
      beam = moved(beam, onwards);
    }
  }
  return count_ = count;
}

Trace BeamWalker::trace(beams::Entry entry, const Job& job) && {
  Trace trace = {size_, std::vector<std::uint32_t>(size_.area(), Trace::never)};
  const int earlier = fault_.kept == BeamFault::Kept::nothing ? 0 : beams::number_of(entry, size_);
  for (int number = 0; number < earlier; ++number) {
    job.report(number, earlier);
    follow(beams::entry_numbered(number, size_), fault_.kept == BeamFault::Kept::energized ? &trace : nullptr,
           job);
  }
  std::ranges::replace_if(
      trace.first_steps, [](std::uint32_t step) { return step != Trace::never; }, 0);
  trace.last_step = 1;
  follow(entry, &trace, job);
  return trace;
}

}  // namespace gridlight::check
