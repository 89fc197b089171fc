#include "scene/view.hpp"

namespace gridlight::scene {

Box cells_of(const View& view) {
  if (const auto* beams = std::get_if<BeamsView>(&view.grid)) return Box::at({}, beams->floor.size());
  return std::get<LightsView>(view.grid).now->box();
}

}  // namespace gridlight::scene
