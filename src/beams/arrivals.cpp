#include "beams/arrivals.hpp"

#include <algorithm>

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

struct Head {
  Point tile;
  Heading heading;
};

std::optional<Arrival> unpack(std::uint32_t packed) {
  if (packed == 0) return std::nullopt;
  return Arrival{packed >> 2, static_cast<Heading>(packed & 3)};
}

}  // namespace

Arrivals::Arrivals(Floor floor, Entry entry, const Arrivals* other, std::uint32_t last_whole_step,
                   const Job& job)
    : floor_(std::move(floor)),
      entry_(entry),
      bounds_(Box::at({}, floor_.size())),
      channels_(floor_.size().area(), Fill::zero),
      energized_{0} {
  const Size size = floor_.size();
  std::vector<Head> heads = {{first_tile(entry, size), heading_of(entry)}};
  std::vector<Head> next;
  const auto send = [&](Point from, Heading heading) {
    const Point to = from + step_of(heading);
    if (!size.contains(to)) return;
    // On a large floor each head is a cache miss, and the next step is soon enough to hide it.
    __builtin_prefetch(&channels_[index_of(to)]);
    __builtin_prefetch(floor_.row(to.y).data() + to.x);
    next.push_back({to, heading});
  };

  std::uint32_t energized = 0;
  Box reached;
  for (std::uint32_t step = 1; !heads.empty(); ++step) {
    job.report<std::int64_t>(energized, size.area());
    bool spread = false;
    for (const auto [tile, heading] : heads) {
      const Passage passage = passages[static_cast<unsigned char>(floor_.at(tile))][beams::index_of(heading)];
      Channels& channels = channels_[index_of(tile)];
      if (channels[passage.channel] != 0) continue;
      std::uint32_t& crossing = channels[passage.channel ^ 1];
      channels[passage.channel] = step << 2 | beams::index_of(heading);
      energized += crossing == 0 ? 1 : 0;
      spread = true;
      if (passage.splits) {
        if (crossing != 0) continue;
        crossing = channels[passage.channel];
        send(tile, opposite(passage.onwards));
      }
      send(tile, passage.onwards);
    }
    if (spread) energized_.push_back(energized);
    if (other != nullptr) {
      for (const Head& head : heads) reached = reached.joined_with(Box::at(head.tile, {1, 1}));
      if (step >= last_whole_step)
        std::erase_if(next,
                      [&](Head head) { return other->arrival_through(head.tile, opposite(head.heading)); });
    }
    heads.swap(next);
    next.clear();
  }
  if (other != nullptr) bounds_ = reached;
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
  const Point neighbour = tile + step_of(side);
  if (!floor_.size().contains(neighbour) || splits(floor_.at(neighbour), side)) return std::nullopt;
  const auto shining = arrival_through(neighbour, opposite(side));
  if (!shining) return std::nullopt;
  return HalfBeam{shining->step + 1, true};
}

std::vector<Point> Arrivals::path_to(Point tile) const {
  auto arrival = first_arrival(tile);
  if (!arrival) return {};
  std::vector<Point> corners = {tile};
  while (arrival) {
    const Heading heading = arrival->heading;
    tile = tile - step_of(heading);
    arrival = arrival->step > 1 ? arrival_through(tile, heading) : std::nullopt;
    if (!arrival || arrival->heading != heading) corners.push_back(tile);
  }
  std::ranges::reverse(corners);
  return corners;
}

}  // namespace gridlight::beams
