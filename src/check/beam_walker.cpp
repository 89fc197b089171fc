#include "check/beam_walker.hpp"

#include <algorithm>
#include <utility>

namespace gridlight::check {
namespace {

using beams::Heading;
using beams::Tile;
using Walk = Order::Walk;

constexpr unsigned visited_bits = 0b1111;
constexpr unsigned counted_bit = 0b10000;
constexpr int code_shift = 5;

/// By code. Code 0 is for the places outside.
constexpr std::array<Tile, 6> coded_tiles = {Tile{},          Tile::empty, Tile::slash,
                                             Tile::backslash, Tile::bar,   Tile::dash};
constexpr unsigned empty_code = 1;

constexpr auto cell_by_symbol = [] {
  std::array<char8_t, 128> cells{};
  for (std::size_t code = 0; code < coded_tiles.size(); ++code)
    cells[static_cast<unsigned char>(coded_tiles[code])] = static_cast<char8_t>(code << code_shift);
  return cells;
}();

/// Of the pairs whose digits run together into the same text as `first` and `second` do, the one with the
/// shortest first number: 11,1 gives 1,11.
std::pair<int, int> same_digits(int first, int second, int second_limit) {
  std::pair<int, int> shortest = {first, second};
  int scale = 10;
  while (scale <= second) scale *= 10;
  for (int longer = second; first >= 10 && scale < second_limit; first /= 10, scale *= 10) {
    longer += first % 10 * scale;
    if (first % 10 != 0 && longer < second_limit) shortest = {first / 10, longer};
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

/// Where the light splits, the way that it goes first.
Heading way_out(Tile tile, Heading heading, const BeamFault& fault) {
  if (!splits(tile, heading))
    return deflect(fault.swaps_mirrors && is_mirror(tile) ? turned(tile) : tile, heading);
  if (tile == Tile::bar) return fault.order.down_first ? Heading::down : Heading::up;
  return fault.order.right_first ? Heading::right : Heading::left;
}

}  // namespace

void FirstSteps::note(Point tile, std::uint32_t step) {
  std::uint32_t& mark = marks_[tile.y * size_.width + tile.x];
  if (mark != 0) return;
  mark = step + 1;
  last_step_ = std::max(last_step_, step);
}

BitGrid FirstSteps::map_at(std::uint64_t step, const Job& job) const {
  const std::uint64_t latest = std::min<std::uint64_t>(step, last_step_);
  return BitGrid::where(size_, job, [&](Point tile) { return first_step(tile) <= latest; });
}

BeamWalker::BeamWalker(const beams::Floor& floor, const BeamFault& fault)
    : fault_(fault),
      size_(floor.size()),
      reach_{fault.wraps_negative ? -size_.width - 1 : -1, fault.wraps_negative ? -size_.height - 1 : -1,
             size_.width + 1, size_.height + 1},
      start_(reach_.size().area()),
      start_count_(fault.counts_start ? 1 : 0),
      count_(start_count_),
      changed_(start_.size() / 32 + 1) {
  for (std::size_t code = empty_code; code < coded_tiles.size(); ++code)
    for (const Heading heading : beams::all_headings)
      passages_[code][index_of(heading)] = {way_out(coded_tiles[code], heading, fault),
                                            splits(coded_tiles[code], heading)};
  for (int y = reach_.top + 1; y < size_.height; ++y)
    for (int x = reach_.left + 1; x <= 0; x += size_.width)
      std::ranges::transform(floor.row(y < 0 ? y + size_.height : y), &start_[place_of({x, y})],
                             [](char symbol) { return cell_by_symbol[static_cast<unsigned char>(symbol)]; });
  cells_ = start_;
}

std::uint32_t BeamWalker::place_of(Point p) const {
  return (p.y - reach_.top) * reach_.size().width + p.x - reach_.left;
}

Point BeamWalker::tile_at(std::uint32_t place) const {
  const auto pitch = static_cast<std::uint32_t>(reach_.size().width);
  const Point p = reach_.corner() + Point{static_cast<int>(place % pitch), static_cast<int>(place / pitch)};
  return {p.x < 0 ? p.x + size_.width : p.x, p.y < 0 ? p.y + size_.height : p.y};
}

/// The place that another is counted as.
std::uint32_t BeamWalker::key_of(std::uint32_t place) const {
  return place_of(counted_as(tile_at(place), size_, fault_.joined));
}

void BeamWalker::forget_last_walk() {
  // Where the energized tiles are kept, walking again where earlier beams went could add none.
  if (fault_.kept == BeamFault::Kept::energized) return;
  const unsigned kept = fault_.kept == BeamFault::Kept::visited ? visited_bits : 0;
  const auto undone = [kept](Cell start, Cell now) { return static_cast<Cell>(start | (now & kept)); };
  if (changes_ < changed_.size()) {
    for (const std::uint32_t place : std::span(changed_).first(changes_))
      cells_[place] = undone(start_[place], cells_[place]);
  } else {
    std::transform(start_.begin(), start_.end(), cells_.begin(), cells_.begin(), undone);
  }
  changes_ = 0;
  count_ = start_count_;
}

void BeamWalker::keep_last_walk() {
  start_ = cells_;
  start_count_ = count_;
}

[[gnu::flatten]] std::uint64_t BeamWalker::follow(beams::Entry entry, std::uint64_t most, const Job& job,
                                                  auto on_visit) {
  forget_last_walk();
  const BeamFault fault = fault_;
  const Walk walk = fault.order.walk;
  const unsigned mask = heading_mask(fault.visited);
  const std::array<int, 4> strides = {1, reach_.size().width, -1, -reach_.size().width};
  const auto moved = [&](Beam beam, Heading heading) {
    return Beam{beam.place + strides[index_of(heading)], beam.step + 1, heading};
  };
  const bool has_keys = fault.wraps_negative || fault.joined != BeamFault::Joined::never;
  const std::span<Cell> cells = cells_;
  const std::span<std::uint32_t> changed = changed_;
  std::size_t changes = changes_;
  std::uint64_t count = count_;
  std::uint64_t moves = moves_;
  // Says whether the bit is new.
  const auto mark = [&](std::uint32_t place, unsigned bit) {
    const bool is_new = (cells[place] & bit) == 0;
    cells[place] = static_cast<Cell>(cells[place] | bit);
    if (changes < changed.size()) changed[changes++] = place;
    return is_new;
  };

  std::uint32_t last_gain = 0;
  waiting_.assign(1, {place_of(beams::first_tile(entry, size_)), 1, beams::heading_of(entry)});
  while (!waiting_.empty() && count <= most) {
    Beam beam = walk == Walk::depth_first ? waiting_.back() : waiting_.front();
    walk == Walk::depth_first ? waiting_.pop_back() : waiting_.pop_front();
    if (beam.step > fault.most_ticks ||
        beam.step - 1 - std::min(last_gain, beam.step - 1) >= fault.most_idle_ticks)
      break;
    for (;;) {
      if (++moves % (1 << 16) == 0) job.check();
      const unsigned code =
          fault.ignores_first_tile && beam.step == 1 ? empty_code : unsigned{cells[beam.place]} >> code_shift;
      if (code == 0) {
        if (fault.counts_exits && mark(beam.place, counted_bit)) ++count;
        break;
      }
      const std::uint32_t key = has_keys ? key_of(beam.place) : beam.place;
      if (!mark(fault.joins_visited ? key : beam.place, 1U << (index_of(beam.heading) & mask))) break;
      const unsigned gain = unsigned{mark(key, counted_bit)} | unsigned{fault.counts_headings};
      count += gain;
      last_gain = std::max(last_gain, gain * beam.step);
      if (!on_visit(beam)) most = 0;

      // A branch for the common case spares each move the wait for two loads.
      if (walk != Walk::breadth_first && code == empty_code) {
        beam = moved(beam, beam.heading);
        continue;
      }
      const Passage passage = passages_[code][index_of(beam.heading)];
      if (walk == Walk::breadth_first) waiting_.push_back(moved(beam, passage.onwards));
      if (passage.splits) waiting_.push_back(moved(beam, opposite(passage.onwards)));
      if (walk == Walk::breadth_first) break;
      beam = moved(beam, passage.onwards);
    }
  }
  changes_ = changes;
  moves_ = moves;
  return count_ = count;
}

std::uint64_t BeamWalker::walk(beams::Entry entry, const Job& job, std::uint64_t most) {
  return follow(entry, most, job, [](Beam /*beam*/) { return true; });
}

void BeamWalker::replay(beams::Entry entry, const Job& job, auto on_light) {
  const int earlier = fault_.kept == BeamFault::Kept::nothing ? 0 : beams::number_of(entry, size_);
  for (int number = 0; number < earlier; ++number) {
    job.report(number, earlier);
    follow(beams::entry_numbered(number, size_), no_limit, job, [&](Beam beam) {
      return fault_.kept != BeamFault::Kept::energized || on_light(tile_at(beam.place), 0);
    });
  }
  follow(entry, no_limit, job, [&](Beam beam) { return on_light(tile_at(beam.place), beam.step); });
}

FirstSteps BeamWalker::first_steps(beams::Entry entry, const Job& job) && {
  FirstSteps steps(size_);
  replay(entry, job, [&](Point tile, std::uint32_t step) {
    steps.note(tile, step);
    return true;
  });
  return steps;
}

bool BeamWalker::draws(beams::Entry entry, const BitGrid& on, const BitGrid& either, const Job& job) && {
  BitGrid unlit = on;
  bool strays = false;
  replay(entry, job, [&](Point tile, std::uint32_t /*step*/) {
    strays |= !on.at(tile) && !either.at(tile);
    unlit.set(tile, false);
    return !strays;
  });
  return !strays && unlit.population() == 0;
}

}  // namespace gridlight::check
