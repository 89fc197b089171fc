#pragma once

#include <optional>

#include "scene/scene.hpp"
#include "ui/app.hpp"

namespace gridlight::ui {

/// The part of the window that shows the grid. It turns the pointer into zooming, panning, firing and
/// painting.
class Canvas {
 public:
  void take_input(App& app, const scene::Rect& place);

  /// Comes after the panels, so that it shows what they have changed. A faulty run gets a second scene,
  /// beside the right one.
  std::vector<scene::Scene> compose(App& app, const scene::Rect& place);

 private:
  void frame(App& app, const scene::View& view, const scene::Rect& place);
  void paint(App& app, scene::Vec pointer);
  void explore(BeamsBench& bench, std::optional<beams::Entry> entry) const;
  void explain(App& app, std::optional<beams::Entry> entry) const;

  std::uint64_t document_id_ = 0;
  std::optional<scene::Rect> open_cells_;  ///< what the camera fits on an open board
  std::shared_ptr<const scene::Mismatch> revealed_;
  std::optional<Point> pointed_;
  std::optional<Point> stroke_end_;
  bool is_panning_ = false;
};

}  // namespace gridlight::ui
