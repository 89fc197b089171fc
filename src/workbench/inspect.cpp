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
  return fmt::format("{} {}", is_mirror(tile) ? "mirror" : "splitter", static_cast<char>(tile));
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
                               action_of(piece, arrival->heading))};
}

Inspection inspect_light(const lights::Setup& setup, const lights::Snapshot& lights, Point light) {
  const bool on = lights.at(light.x, light.y);
  const int count = neighbours_on(lights, light, setup);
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
