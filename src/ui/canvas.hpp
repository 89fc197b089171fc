#pragma once

#include <optional>

#include "scene/scene.hpp"
#include "ui/app.hpp"
#include "ui/key.hpp"

namespace gridlight::ui {

/// The part of the window that shows the grid. It turns the pointer and the keys into zooming, panning,
/// firing and painting.
class Canvas {
 public:
  void take_input(App& app, const scene::Rect& place);

  /// Comes after the panels, so that it shows what they have changed. A faulty run gets a second scene,
  /// beside the right one.
  std::vector<scene::Scene> compose(App& app, const scene::Rect& place);

 private:
  void frame(App& app, const scene::View& view, const scene::Rect& place);
  /// Says how far the cells have moved, as an open board grew.
  Point paint(App& app, const workbench::Brush& brush, Point from, Point to);
  void paint_under(App& app, scene::Vec pointer);
  void take_keys(App& app, const scene::View& view, const scene::Rect& place);
  void use_cursor(App& app, const Key& key);
  void explore(BeamsBench& bench, std::optional<beams::Entry> entry) const;
  void explain(App& app, std::optional<beams::Entry> entry,
               const std::optional<scene::Rect>& cursor = {}) const;

  std::uint64_t document_id_ = 0;
  std::optional<scene::Rect> open_cells_;  ///< what the camera fits on an open board
  std::shared_ptr<const scene::Mismatch> revealed_;
  std::optional<Point> pointed_;
  std::optional<Point> cursor_;  ///< stays where it was while the focus is elsewhere
  std::optional<Point> stroke_end_;
  bool is_panning_ = false;
};

}  // namespace gridlight::ui
