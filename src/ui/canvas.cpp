#include "ui/canvas.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "ui/tools.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

using scene::Rect;
using scene::Vec;

constexpr double zoom_a_notch = 1.25;

Point cell_under(Vec pixel, const scene::Projection& projection) {
  const glm::ivec2 cell = glm::floor(projection.to_cells(pixel));
  return {cell.x, cell.y};
}

/// An open board's lights grow and shrink at each step. The view follows in a few jumps, and does not jitter.
Rect roomy(std::optional<Rect> shown, const Rect& lights) {
  const double side = std::max(lights.size().x, lights.size().y);
  const bool still_suits = shown && shown->joined_with(lights) == *shown &&
                           std::max(shown->size().x, shown->size().y) < 6 * side + 60;
  return still_suits ? *shown : lights.grown(std::ceil(side / 4) + 8);
}

Box box_of(const Rect& place) {
  const glm::ivec2 corner = place.min;
  const glm::ivec2 end = place.max;
  return {corner.x, corner.y, end.x, end.y};
}

/// From the pane of the right run to that of a faulty one; no way at all if there is only one.
Vec to_second_pane(const scene::View& view, const Rect& place) {
  return {view.right_and_faulty ? std::floor(place.size().x / 2) : 0, 0};
}

scene::Scene compose_pane(const scene::View& view, scene::Framing framing, const Rect& pane, Vec shift,
                          std::string title) {
  framing.projection.origin += shift;
  framing.viewport = {framing.viewport.min + shift, framing.viewport.max + shift};
  scene::Scene scene = scene::compose(view, framing, theme(), box_of({pane.min + shift, pane.max + shift}));
  const double top = std::max(framing.viewport.min.y, framing.projection.origin.y);
  scene.labels.push_back({.text = std::move(title),
                          .baseline = {framing.viewport.centre().x, top - px(26)},
                          .align = 0.5,
                          .size = static_cast<int>(px(16)),
                          .bold = true,
                          .colour = theme().text});
  return scene;
}

}  // namespace

void Canvas::frame(App& app, const scene::View& view, const Rect& place) {
  if (document_id_ != app.bench.shown().id()) {
    document_id_ = app.bench.shown().id();
    // A stroke that was begun on the last grid may not go on across this one.
    stroke_end_.reset();
    app.camera.fit();
    open_cells_.reset();
  }
  const double scale = px(100) / 100;
  const bool is_open = !has_part2(app.bench.puzzle());
  Rect cells = Rect::of(cells_of(view));
  if (is_open) cells = *(open_cells_ = roomy(open_cells_, cells));
  const double border = std::holds_alternative<scene::BeamsView>(view.grid)
                            ? std::round(scene::ScoreStrip::thickness * scale) + 1
                            : 0;
  const Vec room_for_title = {0, view.right_and_faulty ? std::round(px(40)) : 0};
  const Rect viewport =
      Rect{place.min + room_for_title, place.max - to_second_pane(view, place)}.grown(-border);
  app.camera.frame(cells, border > 0 ? viewport : viewport.grown(-px(10)));
  const auto mismatch = app.bench.checker().marks().mismatch;
  if (mismatch && std::exchange(revealed_, mismatch) != mismatch && mismatch->first)
    app.camera.reveal(*mismatch->first, px(20));
  app.framing = {app.camera.projection(), viewport, scale};
}

void Canvas::paint(App& app, Vec pointer) {
  const auto tools = tools_for(kind_of(app.bench.puzzle()));
  const Tool& tool = tools[std::min(app.tool, tools.size() - 1)];
  const bool is_second =
      ImGui::IsMouseDown(ImGuiMouseButton_Right) || ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  const workbench::Brush& brush = is_second ? tool.second_brush : tool.brush;
  const Point cell = cell_under(glm::clamp(pointer, app.framing.viewport.min, app.framing.viewport.max),
                                app.framing.projection);
  if (cell == stroke_end_) return;

  // A piece that is turned twice is as it was, so turning leaves out the cell that the last part ended on.
  const bool joins = stroke_end_ && !std::holds_alternative<workbench::TurnPiece>(brush);
  const Point shift = app.bench.paint(brush, joins ? *stroke_end_ : cell, cell);
  stroke_end_ = cell + shift;
  if (has_part2(app.bench.puzzle())) return;
  // The view must hold still under the pointer while an open board grows.
  app.camera.shift_cells(scene::to_vec(shift));
  open_cells_ = Rect{open_cells_->min + scene::to_vec(shift), open_cells_->max + scene::to_vec(shift)};
}

void Canvas::explore(BeamsBench& bench, std::optional<beams::Entry> entry) const {
  if (entry) return bench.fire(*entry);
  const bool is_lit = pointed_ && bench.arrivals() != nullptr &&
                      bench.arrivals()->is_energized(*pointed_, bench.playback().step());
  bench.trace(is_lit && pointed_ != bench.traced() ? pointed_ : std::nullopt);
}

void Canvas::explain(App& app, std::optional<beams::Entry> entry) const {
  std::optional<workbench::Inspection> note;
  if (entry) {
    const auto& ranking = app.bench.as<BeamsBench>()->ranking();
    note = {name_of(*entry) + (ranking ? " scores " + app.spoiler(ranking->scores().of(*entry)) : ""),
            "Click to fire from here."};
  } else if (pointed_ && app.tab != Tab::edit) {
    note = app.bench.visit([&](const auto& bench) { return bench.inspect(*pointed_); });
  }
  if (!note) return;
  floating_note([&] {
    text(note->heading, Font::bold);
    caption(note->explanation);
  });
}

void Canvas::take_input(App& app, const Rect& place) {
  const scene::View view = app.bench.view();
  frame(app, view, place);
  begin_region("canvas", place, {0, 0});
  ImGui::InvisibleButton("grid", to_imgui(glm::max(place.size(), Vec(1))),
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                             ImGuiButtonFlags_MouseButtonMiddle);
  name_item("Canvas");
  const ImGuiIO& io = ImGui::GetIO();
  const Vec pointer = to_vec(io.MousePos);
  const bool is_hovered = ImGui::IsItemHovered();
  const bool is_held = (ImGui::IsItemActive() || ImGui::IsItemDeactivated()) && ImGui::IsMousePosValid();

  pointed_ = is_hovered ? cell_at(view, app.framing, pointer) : std::nullopt;
  BeamsBench* const beams = app.bench.as<BeamsBench>();
  const auto strip = strip_of(view, app.framing);
  const auto entry = is_hovered && strip ? strip->entry_at(pointer, beams->ranking().get()) : std::nullopt;

  const bool starts_stroke = ImGui::IsItemActivated() && app.tab == Tab::edit && pointed_ && !io.KeyShift &&
                             !ImGui::IsMouseDown(ImGuiMouseButton_Middle);
  if (is_held && (starts_stroke || stroke_end_)) {
    app.notices.attempt([&] { paint(app, pointer); });
  } else if (is_held && !ImGui::IsItemActivated()) {
    const int button =
        ImGui::IsMouseDown(ImGuiMouseButton_Middle) ? ImGuiMouseButton_Middle : ImGuiMouseButton_Left;
    // The first move of a drag counts from where the button went down, so that the grid stays under the
    // pointer.
    const Vec moved = is_panning_ ? to_vec(io.MouseDelta) : pointer - to_vec(io.MouseClickedPos[button]);
    is_panning_ |= (io.MouseDown[button] || io.MouseReleased[button]) &&
                   std::max(std::abs(moved.x), std::abs(moved.y)) > px(4);
    if (is_panning_) app.camera.pan(moved);
    if (beams != nullptr && !is_panning_ && ImGui::IsMouseReleased(ImGuiMouseButton_Left))
      explore(*beams, entry);
  }
  if (!ImGui::IsItemActive()) {
    if (std::exchange(stroke_end_, std::nullopt)) app.bench.end_stroke();
    is_panning_ = false;
    explain(app, entry);
  }
  if (is_hovered && io.MouseWheel != 0) {
    const Vec in_first_pane = pointer.x > place.centre().x ? pointer - to_second_pane(view, place) : pointer;
    app.camera.zoom_at(in_first_pane, std::pow(zoom_a_notch, io.MouseWheel));
  }
  if (entry) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);

  const auto pointed_entry = entry ? entry : std::exchange(app.entry_in_table, std::nullopt);
  if (beams != nullptr) beams->preview(pointed_entry);
  ImGui::End();
}

std::vector<scene::Scene> Canvas::compose(App& app, const Rect& place) {
  scene::View view = app.bench.view();
  frame(app, view, place);
  if (app.framing.projection.cell >= scene::smallest_detailed_cell) view.pointer = pointed_;
  if (!view.right_and_faulty) return {scene::compose(view, app.framing, theme(), box_of(place))};
  const auto& [right, faulty] = *view.right_and_faulty;
  const Vec shift = to_second_pane(view, place);
  const Rect pane = {place.min, place.max - shift};
  return {
      compose_pane({right, {}, view.pointer, view.focus}, app.framing, pane, {0, 0}, "The right run"),
      compose_pane({faulty, view.difference, view.pointer}, app.framing, pane, shift, "With the mistake")};
}

}  // namespace gridlight::ui
