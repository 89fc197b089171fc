#include "scene/camera.hpp"

#include <algorithm>
#include <cmath>

namespace gridlight::scene {
namespace {

constexpr double largest_fitted_cell = 120;
constexpr double largest_cell = 320;

/// Cells of this size no longer beat against the pixels, so a grid can fill its place.
constexpr double smallest_free_cell = 5;

double cell_for(double zoom) { return zoom >= smallest_free_cell ? zoom : snapped(zoom); }

}  // namespace

double Camera::fitting_zoom() const {
  const Vec ratio = glm::max(viewport_.size(), Vec(1)) / cells_.size();
  return std::min({ratio.x, ratio.y, largest_fitted_cell});
}

void Camera::frame(const Rect& cells, const Rect& viewport) {
  cells_ = cells;
  viewport_ = viewport;
  if (fitted_) zoom_ = fitting_zoom();
  centre_ = fitted_ ? cells.centre() : glm::clamp(centre_, cells.min, cells.max);
}

void Camera::zoom_at(Vec pixel, double factor) {
  const Vec anchor = projection().to_cells(pixel);
  zoom_ = std::clamp(zoom_ * factor, fitting_zoom() / 4, largest_cell);
  look_at(anchor - (pixel - viewport_.centre()) / cell_for(zoom_));
}

void Camera::pan(Vec pixels) { look_at(centre_ - pixels / cell_for(zoom_)); }

void Camera::reveal(Point cell, double least_pixels) {
  if (fitting_zoom() >= least_pixels) return fit();
  zoom_ = std::max(zoom_, least_pixels);
  const Vec half_view = glm::min(viewport_.size() / cell_for(zoom_), cells_.size()) / 2.0;
  look_at(glm::clamp(to_vec(cell) + 0.5, cells_.min + half_view, cells_.max - half_view));
}

void Camera::shift_cells(Vec by) {
  fitted_ = false;
  centre_ += by;
}

void Camera::look_at(Vec cell) {
  fitted_ = false;
  centre_ = glm::clamp(cell, cells_.min, cells_.max);
}

Projection Camera::projection() const {
  const double cell = cell_for(zoom_);
  return {glm::round(viewport_.centre() - centre_ * cell), cell};
}

}  // namespace gridlight::scene
