#include "beams/entry.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace gridlight::beams {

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

int number_of(Entry entry, Size size) {
  int number = entry.index;
  for (const Side side : all_sides)
    if (side < entry.side) number += entries_on(side, size);
  return number;
}

Entry entry_numbered(int number, Size size) {
  for (const Side side : {Side::top, Side::bottom, Side::left}) {
    if (number < entries_on(side, size)) return {side, number};
    number -= entries_on(side, size);
  }
  return {Side::right, number};
}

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
