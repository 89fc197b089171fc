#include "formats/pattern.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/characters.hpp"
#include "formats/damage.hpp"
#include "formats/limits.hpp"

namespace gridlight::formats {
namespace {

struct Surface {
  lights::Edges edges;
  Size size;
};

/// Runs `read`, and gives its error the place of `part`.
auto blaming(std::string_view text, std::string_view part, auto read) {
  try {
    return read();
  } catch (const Error& error) {
    throw error_at(text, part, error.what());
  }
}

/// Reads `P30,20`, `T10` and the like. Nothing for `T0,0`, which is endless both ways.
std::optional<Surface> parse_surface(std::string_view suffix) {
  std::string_view rest = suffix.substr(suffix.empty() ? 0 : 1);
  const std::string letter = lower_case(suffix.substr(0, 1));
  const auto width = take_integer<std::int64_t>(rest);
  const auto height = take_prefix(rest, ",") ? take_integer<std::int64_t>(rest) : width;
  const auto refuse = [&](std::string_view what) {
    return Error(fmt::format(
        "the edges ':{}' are {}, which is not supported; use :Pw,h for dead edges or :Tw,h to wrap",
        printable(suffix, 40), what));
  };
  if (letter == "k") throw refuse("a Klein bottle");
  if (letter == "c") throw refuse("a cross-surface");
  if (letter == "s") throw refuse("a sphere");
  if (letter == "t" && rest.find_first_of("+-") != std::string_view::npos) throw refuse("a shifted torus");
  if ((letter != "p" && letter != "t") || !width || !height || !rest.empty())
    throw refuse("an unknown surface");
  if (*width == 0 && *height == 0) return std::nullopt;
  if (*width == 0 || *height == 0) throw refuse("endless in one direction (a size of 0)");
  return Surface{letter == "p" ? lights::Edges::dead : lights::Edges::wrap,
                 checked_size(*width, *height, max_lights)};
}

/// The pattern's coordinates of a bounded grid's top left, by Golly's rules.
Position corner_of_grid(const Pattern& pattern, Size grid) {
  const Position centred = {-(grid.width / 2), -(grid.height / 2)};
  if (pattern.origin) return {centred.x - pattern.origin->x, centred.y - pattern.origin->y};
  // Only a header makes Golly move a pattern away from the middle.
  if (pattern.size_source.empty()) return centred;
  const Extent& frame = pattern.frame;
  if (frame.empty() || frame.right > grid.width || frame.bottom > grid.height) return {};
  return {centred.x + frame.right / 2, centred.y + frame.bottom / 2};
}

std::optional<Surface> surface_of(const Pattern& pattern, std::string_view text) {
  const std::size_t colon = pattern.rule.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::string_view suffix = pattern.rule.substr(colon + 1);
  return blaming(text, suffix, [&] { return parse_surface(suffix); });
}

Size size_of(const Extent& extent) {
  return checked_size(extent.right - extent.left, extent.bottom - extent.top, max_lights);
}

}  // namespace

void Pattern::count_other(std::string_view line) {
  other_bytes += line.size();
  if (other_bytes > max_other_bytes) throw too_much_other_text();
  if (++other_lines > max_comment_lines)
    throw Error(fmt::format("the comments are past the limit of {} lines", with_commas(max_comment_lines)));
}

void Pattern::keep(std::string_view line, std::int64_t row) {
  count_other(line);
  remarks.add({std::string(line.substr(index_of_other(line, is_white))), row});
}

void Pattern::keep_as_rle(std::string_view line) {
  line.remove_prefix(index_of_other(line, is_white));
  if (line.starts_with("#N ") || line.starts_with("#O ")) return keep(line);
  line.remove_prefix(line.starts_with("#C") || line.starts_with("#D") ? 2 : 1);
  take_prefix(line, " ");
  keep(rle_comment(line));
}

Pattern parse_pattern(Format format, std::string_view text, const Job& job) {
  switch (format) {
    case Format::rle: return parse_rle(text, job);
    case Format::life105:
    case Format::life106: return parse_life10x(text, job);
    case Format::macrocell: return parse_macrocell(text, job);
    default: return parse_cells(text, job);
  }
}

void check_extent(const Extent& box, std::string_view text, std::string_view source) {
  if (!box.empty()) blaming(text, source, [&] { return size_of(box); });
}

Error far_past_limit(std::string_view text, std::string_view source, std::string_view what) {
  return error_at(
      text, source,
      fmt::format("this {} is far past the limit of {} cells a side", what, with_commas(max_side)));
}

Extent measure_pattern(const Pattern& pattern, std::string_view text, const Job& job) {
  if (const auto surface = surface_of(pattern, text)) {
    const auto [x, y] = corner_of_grid(pattern, surface->size);
    return {x, y, x + surface->size.width, y + surface->size.height};
  }
  Extent box = pattern.frame.empty() ? Extent{} : pattern.frame;
  check_extent(box, text, pattern.size_source);
  if (pattern.live) {
    box.include(*pattern.live);
  } else {
    const auto include = [&](Position first, std::int64_t count, std::string_view source) {
      if (first.x >= box.left && first.x + count <= box.right && first.y >= box.top && first.y < box.bottom)
        return;
      box.include({first.x, first.y, first.x + count, first.y + 1});
      check_extent(box, text, source);
    };
    pattern.each_run(include, job);
  }
  return box.empty() ? Extent{0, 0, 1, 1} : box;
}

lights::Setup place_pattern(const Pattern& pattern, std::string_view text, std::optional<lights::Rule> rule,
                            const Job& job) {
  const std::string_view name = pattern.rule.substr(0, pattern.rule.find(':'));
  if (!rule && !name.empty()) rule = blaming(text, name, [&] { return lights::parse_rule(name); });
  const auto surface = surface_of(pattern, text);
  const Extent box = measure_pattern(pattern, text, job.part(0, 0.4));
  const Size size = size_of(box);

  lights::Setup setup{BitGrid(size), rule.value_or(lights::Rule{}),
                      surface ? surface->edges : lights::Edges::open};
  const auto light = [&](Position first, std::int64_t count, std::string_view source) {
    const std::int64_t x = first.x - box.left;
    const std::int64_t y = first.y - box.top;
    if (x < 0 || y < 0 || x + count > size.width || y >= size.height)
      throw error_at(text, source,
                     fmt::format("these cells lie outside the {} x {} grid that the rule names; "
                                 "make it larger",
                                 size.width, size.height));
    job.check();
    setup.board.turn_on({static_cast<int>(x), static_cast<int>(y)}, static_cast<int>(count));
  };
  pattern.each_run(light, job.part(0.4, 1));
  setup.stick(pattern.stuck);
  if (surface) {
    setup.position = {-(size.width / 2), -(size.height / 2)};
  } else if (pattern.origin) {
    setup.position = {pattern.origin->x + box.left, pattern.origin->y + box.top};
  }
  return setup;
}

std::int64_t take_coordinate(std::string_view text, std::string_view& rest) {
  while (!rest.empty() && is_blank(rest.front())) rest.remove_prefix(1);
  if (rest.starts_with('+')) rest.remove_prefix(1);
  const std::string_view start = rest;
  const auto number = take_integer<std::int64_t>(rest);
  if (number && *number <= max_coordinate && *number >= -max_coordinate) return *number;
  const std::size_t sign = start.starts_with('-') ? 1 : 0;
  if (start.size() > sign && is_digit(start[sign])) throw far_past_limit(text, start, "number");
  throw error_at(text, start,
                 start.empty() ? "a number is missing here; the file may be cut off"
                               : fmt::format("a number should stand here, not {}", quoted_character(start)));
}

void read_picture_row(std::string_view text, std::string_view row, Position first, char dead,
                      const LiveCells& live) {
  static constexpr ByteSet is_alive("Oo*");
  for (std::size_t at = 0; at < row.size();) {
    const std::size_t start = at;
    while (at < row.size() && is_alive(row[at])) ++at;
    if (at > start) {
      live({first.x + static_cast<std::int64_t>(start), first.y}, static_cast<std::int64_t>(at - start),
           row.substr(start));
    } else if (row[at++] != dead) {
      const std::string_view advice =
          is_digit(row[start]) ? "counts as in dblife are not supported, so save the pattern as RLE in Golly"
                               : "write O or * for a live one and . for a dead one";
      throw error_at(text, row.substr(start),
                     fmt::format("{} is not a cell; {}", quoted_character(row.substr(start)), advice));
    }
  }
}

}  // namespace gridlight::formats
