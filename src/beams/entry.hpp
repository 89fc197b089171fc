#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "beams/floor.hpp"

namespace gridlight::beams {

enum class Side { top, bottom, left, right };

constexpr std::array<Side, 4> all_sides = {Side::top, Side::bottom, Side::left, Side::right};

/// Where light comes in. The index counts from the left or the top.
struct Entry {
  Side side = Side::left;
  int index = 0;

  auto operator<=>(const Entry&) const = default;
};

std::string_view name_of(Side side);

/// "top:3".
std::string name_of(Entry entry);
std::optional<Entry> parse_entry(std::string_view name);

constexpr int entries_on(Side side, Size size) {
  return side == Side::top || side == Side::bottom ? size.width : size.height;
}

constexpr bool fits(Entry entry, Size size) { return entry.index < entries_on(entry.side, size); }

/// Entries are numbered side by side, in the order of `all_sides`.
constexpr int entry_count(Size size) { return 2 * (size.width + size.height); }
int number_of(Entry entry, Size size);
Entry entry_numbered(int number, Size size);
std::vector<Entry> all_entries(Size size);

/// A sweep takes them in turn, clockwise from the top left.
int turn_of(Entry entry, Size size);
Entry entry_at_turn(int turn, Size size);

Point first_tile(Entry entry, Size size);
Heading heading_of(Entry entry);

}  // namespace gridlight::beams
