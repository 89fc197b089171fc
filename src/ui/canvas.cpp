#include "ui/canvas.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "ui/focus.hpp"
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

const Tool& tool_of(const App& app) {
  const auto tools = tools_for(kind_of(app.bench.puzzle()));
  return tools[std::min(app.tool, tools.size() - 1)];
}

Point nearest_in(const Rect& cells, Point cell) {
  const glm::ivec2 nearest =
      glm::min(glm::max(scene::to_vec(cell), glm::floor(cells.min)), glm::ceil(cells.max) - 1.0);
  return {nearest.x, nearest.y};
}

Rect pixels_of(Point cell, const scene::Projection& projection) {
  return projection.to_pixels(Rect::of(Box::at(cell, {1, 1})));
}

/// Pans no further than it must.
void bring_into_sight(App& app, Point cell) {
  const Rect pixels = pixels_of(cell, app.framing.projection);
  const Rect& viewport = app.framing.viewport;
  const Vec way = glm::max(viewport.min - pixels.min, Vec(0)) + glm::min(viewport.max - pixels.max, Vec(0));
  if (way != Vec(0)) app.camera.pan(way);
}

/// With lines across the view, since a cell may be smaller than a pixel.
void draw_cursor(const Rect& cell, const Rect& viewport) {
  const Rect ring = cell.grown(std::max(px(4) - cell.size().x / 2, 0.0));
  const Vec centre = glm::floor(cell.centre());
  const auto line = [](Vec from, Vec to) {
    ImGui::GetWindowDrawList()->AddLine(to_imgui(from), to_imgui(to), packed(theme().highlight, 0.45F),
                                        px(1));
  };
  line({viewport.min.x, centre.y}, {ring.min.x, centre.y});
  line({ring.max.x, centre.y}, {viewport.max.x, centre.y});
  line({centre.x, viewport.min.y}, {centre.x, ring.min.y});
  line({centre.x, ring.max.y}, {centre.x, viewport.max.y});
  draw_focus_ring(ring);
}

}  // namespace

void Canvas::frame(App& app, const scene::View& view, const Rect& place) {
  if (document_id_ != app.bench.shown().id()) {
    document_id_ = app.bench.shown().id();
    // A stroke that was begun on the last grid may not go on across this one.
    stroke_end_.reset();
    app.camera.fit();
    open_cells_.reset();
    cursor_.reset();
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

Point Canvas::paint(App& app, const workbench::Brush& brush, Point from, Point to) {
  const Point shift = app.bench.paint(brush, from, to);
  if (has_part2(app.bench.puzzle())) return shift;
  // The view must hold still while an open board grows.
  app.camera.shift_cells(scene::to_vec(shift));
  open_cells_ = Rect{open_cells_->min + scene::to_vec(shift), open_cells_->max + scene::to_vec(shift)};
  return shift;
}

void Canvas::paint_under(App& app, Vec pointer) {
  const Tool& tool = tool_of(app);
  const bool is_second =
      ImGui::IsMouseDown(ImGuiMouseButton_Right) || ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  const workbench::Brush& brush = is_second ? tool.second_brush : tool.brush;
  const Point cell = cell_under(glm::clamp(pointer, app.framing.viewport.min, app.framing.viewport.max),
                                app.framing.projection);
  if (cell == stroke_end_) return;

  // A piece that is turned twice is as it was, so turning leaves out the cell that the last part ended on.
  const bool joins = stroke_end_ && !std::holds_alternative<workbench::TurnPiece>(brush);
  stroke_end_ = cell + paint(app, brush, joins ? *stroke_end_ : cell, cell);
}

void Canvas::use_cursor(App& app, const Key& key) {
  if (app.tab == Tab::edit) {
    const Tool& tool = tool_of(app);
    cursor_ = *cursor_ + paint(app, key.is_enter() ? tool.brush : tool.second_brush, *cursor_, *cursor_);
    app.bench.end_stroke();
  } else if (auto* const beams = app.bench.as<BeamsBench>(); beams != nullptr && key.is_enter()) {
    pointed_ = cursor_;
    explore(*beams, std::nullopt);
  }
}

void Canvas::take_keys(App& app, const scene::View& view, const Rect& place) {
  static constexpr std::array<SDL_Keycode, 6> keys = {SDLK_LEFT, SDLK_RIGHT,  SDLK_UP,
                                                      SDLK_DOWN, SDLK_RETURN, SDLK_DELETE};
  const Focus::Input input = focus().offer("Canvas", place, Focus::Role::area, keys);
  app.cursor.reset();
  if (!input.has_focus) return;

  const Rect cells = open_cells_.value_or(Rect::of(cells_of(view)));
  const scene::Framing& framing = app.framing;
  const Rect in_sight = framing.cells_in_sight();
  // The view follows the cursor when that moves, and the cursor follows the view otherwise.
  cursor_ = nearest_in(
      cells,
      nearest_in(in_sight, cursor_.value_or(cell_under(framing.viewport.centre(), framing.projection))));
  if (const Point way = way_of(input.key); way != Point{}) {
    const int stride = input.key.shift ? 10 : 1;
    cursor_ = nearest_in(cells, *cursor_ + Point{way.x * stride, way.y * stride});
    bring_into_sight(app, *cursor_);
  } else if (input.key.code != SDLK_UNKNOWN) {
    app.notices.attempt([&] { use_cursor(app, input.key); });
  }
  app.cursor = cursor_;

  const Rect pixels = pixels_of(*cursor_, framing.projection);
  draw_cursor(pixels, framing.viewport);
  if (ImGui::IsMousePosValid()) return;
  pointed_ = cursor_;
  explain(app, std::nullopt, pixels.grown(px(6)));
}

void Canvas::explore(BeamsBench& bench, std::optional<beams::Entry> entry) const {
  if (entry) return bench.fire(*entry);
  const bool is_lit = pointed_ && bench.arrivals() != nullptr &&
                      bench.arrivals()->is_energized(*pointed_, bench.playback().step());
  bench.trace(is_lit && pointed_ != bench.traced() ? pointed_ : std::nullopt);
}

void Canvas::explain(App& app, std::optional<beams::Entry> entry, const std::optional<Rect>& cursor) const {
  std::optional<workbench::Inspection> note;
  if (entry) {
    const auto& ranking = app.bench.as<BeamsBench>()->ranking();
    note = {name_of(*entry) + (ranking ? " scores " + app.spoiler(ranking->scores().of(*entry)) : ""),
            "Click to fire from here."};
  } else if (pointed_ && app.tab != Tab::edit) {
    note = app.bench.visit([&](const auto& bench) { return bench.inspect(*pointed_); });
  }
  if (!note) return;
  floating_note(
      [&] {
        text(note->heading, Font::bold);
        caption(note->explanation);
      },
      cursor);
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
    app.notices.attempt([&] { paint_under(app, pointer); });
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
  take_keys(app, view, place);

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
