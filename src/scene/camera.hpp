#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include "base/geometry.hpp"

namespace gridlight::scene {

using Vec = glm::dvec2;

inline Vec to_vec(Point p) { return {p.x, p.y}; }
inline Vec to_vec(Size size) { return {size.width, size.height}; }

/// In pixels or in cells.
struct Rect {
  Vec min{0};
  Vec max{0};

  static Rect of(Box box) { return {{box.left, box.top}, {box.right, box.bottom}}; }

  bool operator==(const Rect&) const = default;
  Vec size() const { return max - min; }
  Vec centre() const { return (min + max) / 2.0; }
  bool empty() const { return min.x >= max.x || min.y >= max.y; }
  bool contains(Vec p) const { return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y; }
  Rect grown(double by) const { return {min - by, max + by}; }
  Rect clipped_to(const Rect& other) const { return {glm::max(min, other.min), glm::min(max, other.max)}; }
  Rect joined_with(const Rect& other) const { return {glm::min(min, other.min), glm::max(max, other.max)}; }
};

/// From this size on, a cell is drawn as a piece or a bulb. Smaller ones blend by density.
constexpr double smallest_detailed_cell = 3;

/// Whole pixels a cell draw every cell alike. Anything else beats against the pixels, as moiré.
inline double snapped(double cell) { return cell >= smallest_detailed_cell ? std::floor(cell) : cell; }

/// Where the cells fall among the pixels.
struct Projection {
  Vec origin{0};    ///< the pixel of cell (0, 0)'s top left
  double cell = 1;  ///< pixels a cell

  Vec to_pixel(Vec cells) const { return origin + cells * cell; }
  Vec to_cells(Vec pixel) const { return (pixel - origin) / cell; }
  Rect to_pixels(const Rect& cells) const { return {to_pixel(cells.min), to_pixel(cells.max)}; }
};

/// What a user looks at. It fits the whole grid until it is zoomed or panned.
class Camera {
 public:
  /// Tells it, once a frame, the cells that there are and the pixels that show them.
  void frame(const Rect& cells, const Rect& viewport);

  void fit() { fitted_ = true; }
  void zoom_at(Vec pixel, double factor);
  void pan(Vec pixels);
  /// Goes near enough to a cell to see it and its neighbours well, unless the whole grid shows that much.
  void reveal(Point cell, double least_pixels);

  /// Stops fitting, and follows the cells when their coordinates have all moved.
  void shift_cells(Vec by);

  Projection projection() const;

 private:
  double fitting_zoom() const;
  void look_at(Vec cell);

  Rect cells_{{0, 0}, {1, 1}};
  Rect viewport_{{0, 0}, {1, 1}};
  Vec centre_{0};
  double zoom_ = 1;
  bool fitted_ = true;
};

}  // namespace gridlight::scene
