#include "beams/entry.hpp"

#include <fmt/core.h>

#include <cassert>

#include "base/text.hpp"

namespace gridlight::beams {
namespace {

using SideOrder = std::array<Side, 4>;
constexpr SideOrder clockwise = {Side::top, Side::right, Side::bottom, Side::left};

int position_in(const SideOrder& order, Entry entry, Size size) {
  int position = entry.index;
  for (const Side side : order) {
    if (side == entry.side) break;
    position += entries_on(side, size);
  }
  return position;
}

Entry entry_in(const SideOrder& order, int position, Size size) {
  assert(position >= 0 && position < entry_count(size));
  std::size_t i = 0;
  while (position >= entries_on(order[i], size)) position -= entries_on(order[i++], size);
  return {order[i], position};
}

/// Going clockwise, the bottom and the left are counted from their far ends. This is its own inverse.
Entry counted_clockwise(Entry entry, Size size) {
  if (entry.side == Side::top || entry.side == Side::right) return entry;
  return {entry.side, entries_on(entry.side, size) - 1 - entry.index};
}

}  // namespace

std::string_view name_of(Side side) {
  constexpr std::array<std::string_view, 4> names = {"top", "bottom", "left", "right"};
  return names[static_cast<std::size_t>(side)];
}

std::string name_of(Entry entry) { return fmt::format("{}:{}", name_of(entry.side), entry.index); }

std::optional<Entry> parse_entry(std::string_view name) {
  for (const Side side : all_sides) {
    std::string_view rest = name;
    if (!take_prefix(rest, name_of(side)) || !take_prefix(rest, ":")) continue;
    if (const auto index = parse_integer<int>(rest); index && *index >= 0) return Entry{side, *index};
  }
  return std::nullopt;
}

int number_of(Entry entry, Size size) { return position_in(all_sides, entry, size); }
Entry entry_numbered(int number, Size size) { return entry_in(all_sides, number, size); }

int turn_of(Entry entry, Size size) { return position_in(clockwise, counted_clockwise(entry, size), size); }
Entry entry_at_turn(int turn, Size size) { return counted_clockwise(entry_in(clockwise, turn, size), size); }

std::vector<Entry> all_entries(Size size) {
  std::vector<Entry> entries(entry_count(size));
  for (int number = 0; number < entry_count(size); ++number) entries[number] = entry_numbered(number, size);
  return entries;
}

Point first_tile(Entry entry, Size size) {
  switch (entry.side) {
    case Side::top: return {entry.index, 0};
    case Side::bottom: return {entry.index, size.height - 1};
    case Side::left: return {0, entry.index};
    case Side::right: break;
  }
  return {size.width - 1, entry.index};
}

Heading heading_of(Entry entry) {
  constexpr std::array<Heading, 4> headings = {Heading::down, Heading::up, Heading::right, Heading::left};
  return headings[static_cast<std::size_t>(entry.side)];
}

}  // namespace gridlight::beams
