#include "scene/scene.hpp"

#include <glm/geometric.hpp>

namespace gridlight::scene {

Shape circle(Vec centre, double radius, glm::vec4 colour) { return {centre, Vec(radius), colour, radius}; }

Shape line(Vec from, Vec to, double width, glm::vec4 colour) {
  const double length = glm::distance(from, to);
  return {(from + to) / 2.0,
          {(length + width) / 2, width / 2},
          colour,
          width / 2,
          length > 0 ? (to - from) / length : Vec(1, 0)};
}

Shape rectangle(const Rect& rect, glm::vec4 colour) { return {rect.centre(), rect.size() / 2.0, colour}; }

}  // namespace gridlight::scene
