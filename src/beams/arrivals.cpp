#include "beams/arrivals.hpp"

#include <algorithm>
#include <cassert>

#include "beams/main_loop.hpp"

namespace gridlight::beams {
namespace {

/// The channel that joins a tile's centre to `side`.
constexpr unsigned channel_of(Tile tile, Heading side) {
  if (tile == Tile::slash) return index_of(side) >> 1;
  if (tile == Tile::backslash) return (index_of(side) ^ index_of(side) >> 1) & 1;
  return index_of(side) & 1;
}

/// What a tile does to light, as a table: branches on random pieces would be mispredicted.
struct Passage {
  std::uint8_t channel;
  Heading onwards;
  bool splits;
};

constexpr auto passages = [] {
  std::array<std::array<Passage, 4>, 128> table{};
  for (const Tile tile : {Tile::empty, Tile::slash, Tile::backslash, Tile::bar, Tile::dash})
    for (const Heading heading : all_headings)
      table[static_cast<unsigned char>(tile)][index_of(heading)] = {
          static_cast<std::uint8_t>(channel_of(tile, opposite(heading))), deflect(tile, heading),
          splits(tile, heading)};
  return table;
}();

/// Only 0 wraps round to the top bit, which no step reaches. A comparison would become a branch, and be
/// mispredicted.
constexpr std::uint32_t one_if_dark(std::uint32_t channel) { return (channel - 1) >> 31; }

struct Head {
  Point tile;
  Heading heading;
};

struct Advance {
  Head* end;  ///< of the next step's heads
  std::uint32_t energized = 0;
  bool has_spread = false;
};

/// Moves each head through its tile. `next` has room for two heads from each.
Advance advance_heads(std::span<const Head> heads, std::uint32_t step, Size size, const char* const* rows,
                      std::array<std::uint32_t, 2>* all_channels, Head* next) {
  Advance advance = {next};
  const auto channels_at = [&](Point tile) {
    return all_channels + std::size_t{1} * tile.y * size.width + tile.x;
  };
  const auto send = [&](Point from, Heading heading) {
    const Point to = from + unit_vector(heading);
    if (size.contains(to)) *advance.end++ = {to, heading};
  };
  for (std::size_t i = 0; i < heads.size(); ++i) {
    // On a large floor each head is a cache miss.
    const Point soon = heads[std::min(i + 24, heads.size() - 1)].tile;
    __builtin_prefetch(channels_at(soon));
    __builtin_prefetch(rows[soon.y] + soon.x);

    const auto [tile, heading] = heads[i];
    const Passage passage = passages[static_cast<unsigned char>(rows[tile.y][tile.x])][index_of(heading)];
    auto& channels = *channels_at(tile);
    if (channels[passage.channel] != 0) continue;
    std::uint32_t& crossing = channels[passage.channel ^ 1];
    channels[passage.channel] = step << 2 | index_of(heading);
    advance.energized += one_if_dark(crossing);
    advance.has_spread = true;
    if (passage.splits) {
      if (crossing != 0) continue;
      crossing = channels[passage.channel];
      send(tile, opposite(passage.onwards));
    }
    send(tile, passage.onwards);
  }
  return advance;
}

std::optional<Arrival> unpack(std::uint32_t packed) {
  if (packed == 0) return std::nullopt;
  return Arrival{packed >> 2, static_cast<Heading>(packed & 3)};
}

}  // namespace

Arrivals::Arrivals(Floor floor, Entry entry, const MainLoop* loop, const Job& job)
    : floor_(std::move(floor)),
      entry_(entry),
      bounds_(loop != nullptr ? Box{} : Box::at({}, floor_.size())),
      channels_(floor_.size().area(), Fill::zero),
      energized_{0} {
  const Size size = floor_.size();
  assert(fits(entry, size));
  std::vector<const char*> rows(size.height);
  for (int y = 0; y < size.height; ++y) rows[y] = floor_.row(y).data();
  std::vector<Head> heads = {{first_tile(entry, size), heading_of(entry)}};
  std::vector<Head> next;
  const bool leaves_out_loop = loop != nullptr && loop->is_reached_from(entry);
  const auto without_loop = [&](Head* first, Head* end) -> std::span<Head> {
    const auto is_known = [&](Head head) {
      return loop->role_of(head.tile, opposite(head.heading)) != Role::apart;
    };
    return {first, leaves_out_loop ? std::remove_if(first, end, is_known) : end};
  };
  std::span<Head> live = without_loop(heads.data(), heads.data() + 1);
  for (std::uint32_t step = 1; !live.empty(); ++step) {
    job.report<std::int64_t>(energized_.back(), size.area());
    if (next.size() < 2 * live.size()) next.resize(4 * live.size());
    const Advance advance = advance_heads(live, step, size, rows.data(), channels_.data(), next.data());
    if (advance.has_spread) energized_.push_back(energized_.back() + advance.energized);
    if (loop != nullptr)
      for (const Head& head : live) bounds_ = bounds_.joined_with(Box::at(head.tile, {1, 1}));
    live = without_loop(next.data(), advance.end);
    heads.swap(next);
  }
}

std::uint32_t Arrivals::step_that_energizes(std::uint32_t tiles) const {
  return static_cast<std::uint32_t>(std::ranges::lower_bound(energized_, std::max(tiles, 1U)) -
                                    energized_.begin());
}

std::optional<Arrival> Arrivals::first_arrival(Point tile) const { return unpack(earliest(tile)); }

std::optional<Arrival> Arrivals::arrival_through(Point tile, Heading side) const {
  return unpack(channels_[index_of(tile)][channel_of(floor_.at(tile), side)]);
}

std::optional<HalfBeam> Arrivals::half_beam(Point tile, Heading side) const {
  const auto arrival = arrival_through(tile, side);
  if (!arrival) return std::nullopt;
  const bool inwards = arrival->heading == opposite(side);
  if (inwards || !splits(floor_.at(tile), side)) return HalfBeam{arrival->step, inwards};

  // No light leaves through a flat side, so this one is lit only if the neighbour shines on it.
  const Point neighbour = tile + unit_vector(side);
  if (!floor_.size().contains(neighbour) || splits(floor_.at(neighbour), side)) return std::nullopt;
  const auto shining = arrival_through(neighbour, opposite(side));
  if (!shining) return std::nullopt;
  return HalfBeam{shining->step + 1, true};
}

std::optional<std::uint32_t> Arrivals::end_at(Point tile, Heading side) const {
  const Point neighbour = tile + unit_vector(side);
  if (!floor_.size().contains(neighbour)) return std::nullopt;
  const auto coming = half_beam(neighbour, opposite(side));
  if (!coming || coming->inwards) return std::nullopt;
  const Arrival arrival = {coming->step + 1, opposite(side)};
  // A beam that splits leaves its arrival in the splitter's own channel.
  const bool is_flat_side = splits(floor_.at(tile), side);
  const Arrival first = arrival_through(tile, is_flat_side ? deflect(floor_.at(tile), side) : side).value();
  if (first.step == arrival.step && first.heading == arrival.heading) return std::nullopt;
  return arrival.step;
}

std::vector<Point> Arrivals::path_to(Point tile) const {
  auto arrival = first_arrival(tile);
  if (!arrival) return {};
  std::vector<Point> corners = {tile};
  while (arrival) {
    const Heading heading = arrival->heading;
    tile = tile - unit_vector(heading);
    arrival = arrival->step > 1 ? arrival_through(tile, heading) : std::nullopt;
    if (!arrival || arrival->heading != heading) corners.push_back(tile);
  }
  std::ranges::reverse(corners);
  return corners;
}

}  // namespace gridlight::beams
