#include "scene/view.hpp"

namespace gridlight::scene {

Box cells_of(const View& view) {
  if (const auto* beams = std::get_if<BeamsView>(&view.grid)) return Box::at({}, beams->floor.size());
  const auto& lights = std::get<LightsView>(view.grid);
  return lights.bounds ? Box::at({}, *lights.bounds) : lights.now->box();
}

}  // namespace gridlight::scene
