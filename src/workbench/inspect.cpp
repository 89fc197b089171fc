#include "workbench/inspect.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace gridlight::workbench {
namespace {

std::string heading_for(Point cell, std::string_view what) {
  return fmt::format("Row {}, column {} · {}", cell.y, cell.x, what);
}

std::string name_of(beams::Tile tile) {
  if (tile == beams::Tile::empty) return "empty";
  const bool is_mirror = tile == beams::Tile::slash || tile == beams::Tile::backslash;
  return fmt::format("{} {}", is_mirror ? "mirror" : "splitter", static_cast<char>(tile));
}

std::string what_it_does(beams::Tile tile, beams::Heading heading) {
  const beams::Heading onwards = deflect(tile, heading);
  if (splits(tile, heading)) return is_vertical(onwards) ? "splits up and down" : "splits left and right";
  return onwards == heading ? "goes straight on" : fmt::format("turns {}", name_of(onwards));
}

int count_neighbours(const lights::Setup& setup, const scene::LightsFrame& frame, Point light) {
  const auto [width, height] = setup.board.size();
  int count = 0;
  for (int j = -1; j <= 1; ++j) {
    for (int i = -1; i <= 1; ++i) {
      Point other = light + Point{i, j};
      if (setup.edges == lights::Edges::wrap)
        other = {(other.x + width) % width, (other.y + height) % height};
      if ((i != 0 || j != 0) && frame.is_on(other)) ++count;
    }
  }
  return count;
}

}  // namespace

Inspection inspect_tile(const beams::Arrivals& arrivals, Point tile, std::uint64_t step) {
  const beams::Tile piece = arrivals.floor().at(tile);
  const std::string heading = heading_for(tile, name_of(piece));
  const auto arrival = arrivals.first_arrival(tile);
  if (!arrival) return {heading, fmt::format("Light from {} never gets here.", name_of(arrivals.entry()))};

  constexpr std::array<std::string_view, 4> sources = {"the left", "above", "the right", "below"};
  return {heading, fmt::format("{} at step {}: light comes from {} and {}.",
                               arrival->step <= step ? "Energized" : "Dark until it is energized",
                               with_commas(arrival->step), sources[index_of(arrival->heading)],
                               what_it_does(piece, arrival->heading))};
}

Inspection inspect_light(const lights::Setup& setup, const scene::LightsFrame& frame, Point light) {
  const bool on = frame.is_on(light);
  const int count = count_neighbours(setup, frame, light);
  const std::string neighbours = counted(count, "neighbour") + " on";
  if (setup.is_stuck(light))
    return {heading_for(light, "stuck"), neighbours + ". It stays on whatever they do."};

  const bool next = setup.rule.next(on, count);
  const std::string_view fate = on ? (next ? "stays on" : "goes off") : (next ? "comes on" : "stays off");
  return {heading_for(light, on ? "on" : "off"),
          fmt::format("{}, so it {}: {} is {}among the {} counts of {}.", neighbours, fate, count,
                      next ? "" : "not ", on ? "S" : "B", name_of(setup.rule))};
}

}  // namespace gridlight::workbench
