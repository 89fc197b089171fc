#include "cli/values.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <limits>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace gridlight::cli {
namespace {

template <class Value>
Value require(std::optional<Value> value, std::string_view text, std::string_view wanted) {
  if (!value) throw Error(fmt::format("'{}' is not {}", printable(text, 40), wanted));
  return *value;
}

template <class Value, std::size_t Count>
std::optional<Value> named(const std::array<Value, Count>& values, std::string_view name) {
  for (const Value value : values)
    if (name_of(value) == name) return value;
  return std::nullopt;
}

std::optional<Point> parse_pair(std::string_view text, std::string_view between) {
  const auto first = take_integer<int>(text);
  const auto second = take_prefix(text, between) ? parse_integer<int>(text) : std::nullopt;
  if (!first || !second) return std::nullopt;
  return Point{*first, *second};
}

template <class Number>
std::optional<Number> within(std::optional<Number> value, Number least, Number most) {
  return value && *value >= least && *value <= most ? value : std::nullopt;
}

}  // namespace

Kind parse_kind(std::string_view text) { return require(named(all_kinds, text), text, "beams or lights"); }

Part parse_part(std::string_view text) {
  return Part{require(within(parse_integer<int>(text), 1, 2), text, "1 or 2")};
}

beams::Entry parse_entry(std::string_view text) {
  return require(beams::parse_entry(text), text,
                 "an entry such as top:3; the sides are top, bottom, left and right");
}

lights::Edges parse_edges(std::string_view text) {
  return require(named(lights::all_edges, text), text, "dead, wrap or open");
}

Point parse_point(std::string_view text) {
  return require(parse_pair(text, ","), text, "a light such as 3,4");
}

Size parse_size(std::string_view text) {
  const Point size = require(parse_pair(text, "x"), text, "a size such as 110x110");
  return checked_size(size.x, size.y, max_lights);
}

Box parse_region(std::string_view text) {
  const std::size_t comma = text.rfind(',');
  const auto corner = parse_pair(text.substr(0, comma), ",");
  const auto size = parse_pair(text.substr(comma + 1), "x");
  constexpr int farthest = 1 << 24;
  const bool is_region = corner && size && within<int>(corner->x, -farthest, farthest) &&
                         within<int>(corner->y, -farthest, farthest) && within<int>(size->x, 1, farthest) &&
                         within<int>(size->y, 1, farthest);
  return require(is_region ? std::optional(Box::at(*corner, {size->x, size->y})) : std::nullopt, text,
                 "a region such as 10,20,40x30");
}

std::uint64_t parse_seed(std::string_view text) {
  return require(parse_integer<std::uint64_t>(text), text, "a whole number");
}

std::uint64_t parse_steps(std::string_view text) {
  return require(within<std::uint64_t>(parse_count(text), 0, max_steps), text,
                 "a number of steps from 0 to the limit of 10^18");
}

std::optional<std::uint64_t> parse_step_or_end(std::string_view text) {
  if (text == "end") return std::nullopt;
  return parse_steps(text);
}

std::int64_t parse_answer(std::string_view text) {
  std::string_view digits = trim(text);
  const int sign = take_prefix(digits, "-") ? -1 : 1;
  const auto size = within<std::uint64_t>(parse_count(digits), 0, std::numeric_limits<std::int64_t>::max());
  return sign * static_cast<std::int64_t>(require(size, text, "a whole number"));
}

std::uint64_t parse_bytes(std::string_view text) {
  std::string_view rest = text;
  std::optional<double> bytes = take_real(rest);
  std::string unit = lower_case(rest);
  if (unit.ends_with('b')) unit.pop_back();
  constexpr std::array<std::string_view, 4> units = {"", "k", "m", "g"};
  const auto* known = std::ranges::find(units, unit);
  if (known == units.end()) bytes.reset();
  if (bytes) *bytes *= std::pow(1000.0, static_cast<double>(known - units.begin()));
  return static_cast<std::uint64_t>(require(within(bytes, 1.0, 1e15), text, "a size such as 8M or 500K"));
}

std::function<int(std::string_view)> whole_number(int least, int most) {
  return [=](std::string_view text) {
    return require(within(parse_integer<int>(text), least, most), text,
                   fmt::format("a whole number from {} to {}", least, most));
  };
}

std::function<double(std::string_view)> real_number(double least, double most) {
  return [=](std::string_view text) {
    std::string_view rest = text;
    const auto value = within(take_real(rest), least, most);
    return require(rest.empty() ? value : std::nullopt, text,
                   fmt::format("a number from {} to {}", least, most));
  };
}

}  // namespace gridlight::cli
