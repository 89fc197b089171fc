#include "scene/glow.hpp"

#include "scene/sampling.hpp"

namespace gridlight::scene {
namespace {

/// A sharp peak with a long tail, as a lens scatters light.
constexpr std::array<float, Glow::reach + 1> share_by_distance = {0.34F, 0.2F, 0.09F, 0.04F};

/// Blurs along a line whose cells lie `stride` apart. Those at the rim come out wrong, and are not seen.
std::vector<glm::vec4> blurred_along(const std::vector<glm::vec4>& cells, std::size_t stride) {
  std::vector<glm::vec4> blurred(cells.size(), glm::vec4(0));
  for (std::size_t i = Glow::reach * stride; i + Glow::reach * stride < cells.size(); ++i) {
    glm::vec4 sum = cells[i] * share_by_distance[0];
    for (std::size_t distance = 1; distance <= Glow::reach; ++distance)
      sum += (cells[i - distance * stride] + cells[i + distance * stride]) * share_by_distance[distance];
    blurred[i] = sum;
  }
  return blurred;
}

}  // namespace

std::vector<Texel> Glow::blurred() const {
  std::vector<Texel> texels(cells_.size());
  std::ranges::transform(blurred_along(blurred_along(cells_, 1), size_.width), texels.begin(),
                         [](glm::vec4 glow) { return to_texel(glow, glow.a); });
  return texels;
}

}  // namespace gridlight::scene
