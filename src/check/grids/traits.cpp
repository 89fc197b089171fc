#include "check/grids/traits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <set>

#include "check/grids/cells.hpp"
#include "check/mistakes/beam_walker.hpp"
#include "check/mistakes/catalogue.hpp"
#include "lights/replay.hpp"
#include "puzzle/solve.hpp"

namespace gridlight::check {
namespace {

using beams::Heading;
using beams::Side;
using beams::Tile;
using Traits = std::set<std::string>;

void add_traits_of_tile(Traits& traits, const Light& light, Point tile) {
  const beams::Floor& floor = *light.floor;
  const Tile piece = floor.at(tile);
  const Headings headings = light.at(tile);
  if (piece == Tile::empty) {
    if (is_crossing(headings)) traits.insert("two beams cross");
    for (const Heading heading : {Heading::right, Heading::down})
      if ((headings & axis_of(heading)) == axis_of(heading))
        traits.insert("light passes a tile in opposite directions");
    return;
  }
  const std::string_view name = is_mirror(piece) ? "mirror" : "splitter";
  if (std::popcount(headings) > 1) traits.insert(fmt::format("a {} is hit twice", name));
  for (const Side side : beams::all_sides)
    if (!Sides{{side}}.rest_of(floor.size()).contains(tile) && tile != light.start.tile)
      traits.insert({"light meets a piece on an edge",
                     fmt::format("light meets a piece on the {} edge", name_of(side))});
  for (const Heading heading : beams::all_headings) {
    if ((headings & only(heading)) == 0) continue;
    if (tile != light.start.tile || heading != light.start.heading) {
      traits.insert(fmt::format("light meets a `{}`", static_cast<char>(piece)));
      traits.insert(fmt::format("light meets a `{}` heading {}", static_cast<char>(piece), name_of(heading)));
    }
    if (!is_mirror(piece))
      traits.insert(splits(piece, heading) ? "a beam splits" : "light meets the end of a splitter");
    const Point before = tile - unit_vector(heading);
    if (floor.size().contains(before) && floor.at(before) != Tile::empty)
      traits.insert("light meets two pieces in a row");
  }
}

Traits traits_of(const beams::Floor& floor, const Scope& scope, const Job& job) {
  const Size size = floor.size();
  Traits traits;
  std::vector<beams::Entry> entries = {scope.question.entry};
  if (scope.part == Part::two) {
    entries = beams::score_entries(floor, {}, beams::Wanted::best_entries, job).best_entries();
    for (const Sides& sides : all_sets_of_sides())
      if (sides.sides.size() < 3 &&
          std::ranges::all_of(entries, [&](auto entry) { return sides.has(entry.side); }))
        traits.insert(fmt::format(
            "the best entry is on the {}{}", name_of(sides.sides.front()),
            sides.sides.size() == 1 ? "" : fmt::format(" or the {}", name_of(sides.sides.back()))));
    const auto is_in_corner = [&](beams::Entry entry) {
      return entry.index % std::max(entries_on(entry.side, size) - 1, 1) == 0;
    };
    if (std::ranges::all_of(entries, is_in_corner)) traits.insert("the best entry is in a corner");
  }
  BeamWalker walker(floor, {});
  const Light& light = walker.follow(right_start(entries.front(), size));
  if (right_ways(floor.at(light.start.tile), light.start.heading) != only(light.start.heading))
    traits.insert("a piece on the first tile turns the beam");
  if (has_loop(light)) traits.insert("light goes round a loop");
  for (const Point tile : light.energized_places()) add_traits_of_tile(traits, light, tile);
  for (const Point exit : light.exits)
    traits.insert(fmt::format("light leaves at the {}", exit.x < 0             ? "left"
                                                        : exit.y < 0           ? "top"
                                                        : exit.x == size.width ? "right"
                                                                               : "bottom"));
  return traits;
}

Traits traits_of(const lights::Setup& setup, const Scope& scope, const Job& job) {
  const Size size = setup.board.size();
  const std::array<Point, 4> corners = lights::corner_lights(size);
  Traits traits;
  if (!std::ranges::all_of(corners, [&](Point corner) { return setup.board.at(corner); }))
    traits.insert("a corner is off in the input");
  lights::Replay replay(setup_for(setup, scope.part));
  const std::uint64_t last = scope.question.steps;
  if (replay.at(last, job).board.population() != replay.at(last + 1, job).board.population())
    traits.insert("the count still changes at the last step");
  if (!setup.has_corners()) return traits;

  for (std::uint64_t step = 0; step <= std::min<std::uint64_t>(last, 100); ++step) {
    const BitGrid board = replay.at(step, job).board;
    for (const beams::Entry place : beams::all_entries(size)) {
      const Point light = first_tile(place, size);
      if (board.at(light) && (scope.part == Part::one || std::ranges::count(corners, light) == 0))
        traits.insert({"a light on an edge is on at some step",
                       fmt::format("a light on the {} edge is on at some step", name_of(place.side))});
    }
  }
  return traits;
}

}  // namespace

std::vector<std::string> common_traits(const Scope& scope, const std::vector<Puzzle>& failing,
                                       const std::vector<Puzzle>& passing, const Job& job) {
  constexpr std::size_t least_grids = 4;
  constexpr std::size_t most_traits = 2;
  if (failing.size() < least_grids || passing.size() < least_grids) return {};
  const auto traits_of_grid = [&](const Puzzle& grid) {
    return std::visit([&](const auto& of_kind) { return traits_of(of_kind, scope, job); }, grid);
  };
  Traits common = traits_of_grid(failing.front());
  for (const Puzzle& grid : failing)
    std::erase_if(common,
                  [own = traits_of_grid(grid)](const std::string& trait) { return !own.contains(trait); });

  // Each trait that is chosen must rule out a good share of the passing grids that the others let through.
  std::vector<Traits> unexplained;
  std::ranges::transform(passing, std::back_inserter(unexplained), traits_of_grid);
  std::vector<std::string> chosen;
  while (!common.empty() && chosen.size() < most_traits) {
    const auto ruled_out = [&](const std::string& trait) {
      return std::ranges::count_if(unexplained,
                                   [&](const Traits& traits) { return !traits.contains(trait); });
    };
    const std::string best = std::ranges::max(common, {}, ruled_out);
    if (ruled_out(best) < std::max<std::ptrdiff_t>(3, std::ssize(unexplained) / 3)) break;
    std::erase_if(unexplained, [&](const Traits& traits) { return !traits.contains(best); });
    chosen.push_back(best);
  }
  return chosen;
}

}  // namespace gridlight::check
