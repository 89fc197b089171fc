// Why is this lit?
#pragma once

#include <cstdint>
#include <string>

#include "beams/arrivals.hpp"
#include "lights/setup.hpp"

namespace gridlight::workbench {

struct Inspection {
  std::string heading;
  std::string explanation;
};

Inspection inspect_tile(const beams::Arrivals& arrivals, Point tile, std::uint64_t step);
Inspection inspect_light(const lights::Setup& setup, const lights::Snapshot& lights, Point light);

}  // namespace gridlight::workbench
