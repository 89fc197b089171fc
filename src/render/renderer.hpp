#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "scene/scene.hpp"

namespace gridlight::render {

/// Red, green, blue and an unused byte, in memory order.
using Pixel = std::uint32_t;

/// Rows from the top down.
struct Image {
  Size size;
  std::vector<Pixel> pixels;

  explicit Image(Size image_size) : size(image_size), pixels(size.area()) {}
};

/// Draws scenes with the context that is current, which must outlive it.
class Renderer {
 public:
  /// Every OpenGL 3.3 that we know of takes a buffer this wide and high, and a texture a little larger.
  static constexpr int largest_part = 2048;

  Renderer();
  ~Renderer();

  /// Into a window `height` pixels high, each at the place of its part. The rest gets the colour of panels.
  void draw_in_window(std::span<const scene::Scene> scenes, int height);

  /// Into `image`, whose top left is the pixel `corner` of the picture.
  void draw_in_image(const scene::Scene& scene, Point corner, Image& image);

  /// Uploads a picture for a panel to show, in place of the last one. Returns OpenGL's name for it.
  unsigned show(const Image& image);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace gridlight::render
