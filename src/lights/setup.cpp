#include "lights/setup.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"

namespace gridlight::lights {

std::string_view name_of(Edges edges) {
  constexpr std::array<std::string_view, 3> names = {"dead", "wrap", "open"};
  return names[static_cast<std::size_t>(edges)];
}

bool Setup::operator==(const Setup& other) const {
  return rule == other.rule && edges == other.edges && stuck == other.stuck && board == other.board;
}

bool Setup::is_stuck(Point light) const { return std::ranges::binary_search(stuck, light); }

void Setup::set_stuck(Point light, bool is_stuck) {
  std::erase(stuck, light);
  if (is_stuck) stuck.insert(std::ranges::lower_bound(stuck, light), light);
}

void Setup::stick(std::span<const Point> lights) {
  const Size size = board.size();
  for (const Point light : lights)
    if (!size.contains(light))
      throw Error(
          fmt::format("the stuck light {},{} is not on the board; X goes from 0 to {} and Y from 0 to {}",
                      light.x, light.y, size.width - 1, size.height - 1));
  stuck.insert(stuck.end(), lights.begin(), lights.end());
  std::ranges::sort(stuck);
  stuck.erase(std::unique(stuck.begin(), stuck.end()), stuck.end());
}

void Setup::validate() const {
  if (edges == Edges::open && rule.lights_the_void())
    throw Error(fmt::format(
        "the rule {} has B0, which would light the whole endless plane; use dead or wrapping edges",
        name_of(rule)));
}

std::array<Point, 4> corner_lights(Size size) {
  return {{{0, 0}, {size.width - 1, 0}, {0, size.height - 1}, {size.width - 1, size.height - 1}}};
}

Setup with_stuck_corners(Setup setup) {
  if (!setup.has_corners())
    throw Error("an open board has no corners, so it has no Part 2; use dead or wrapping edges");
  setup.stick(corner_lights(setup.board.size()));
  return setup;
}

Setup with_stuck_lit(Setup setup) {
  for (const Point light : setup.stuck) setup.board.set(light, true);
  return setup;
}

int neighbours_on(const Snapshot& lights, Point light, const Setup& setup) {
  const Size size = setup.board.size();
  int count = lights.at(light.x, light.y) ? -1 : 0;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) {
      Point p = light + Point{dx, dy};
      if (setup.edges == Edges::wrap)
        p = {(p.x + size.width) % size.width, (p.y + size.height) % size.height};
      count += lights.at(p.x, p.y) ? 1 : 0;
    }
  }
  return count;
}

Setup continued(Setup setup, const Snapshot& lights) {
  setup.board = lights.board;
  if (setup.position) setup.position = {setup.position->x + lights.left, setup.position->y + lights.top};
  for (Point& light : setup.stuck)
    light = light - Point{static_cast<int>(lights.left), static_cast<int>(lights.top)};
  return setup;
}

}  // namespace gridlight::lights
