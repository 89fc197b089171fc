#include <fmt/core.h>

#include <utility>

#include "base/limits.hpp"
#include "ui/commands.hpp"
#include "ui/panels.hpp"
#include "ui/tools.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

using beams::Tile;
using workbench::SetLight;
using workbench::SetStuck;

void draw_tools(App& app) {
  const auto tools = tools_for(app.bench.kind());
  app.tool = std::min(app.tool, tools.size() - 1);
  constexpr std::size_t tools_a_row = 2;
  for (std::size_t first = 0; first < tools.size(); first += tools_a_row) {
    std::size_t chosen = app.tool - first;
    if (segments(std::array{tools[first].label, tools[first + 1].label}, chosen)) app.tool = first + chosen;
  }
  caption(tools[app.tool].hint + " The middle button, or Shift, drags the view.");
}

void draw_resize(App& app) {
  Size& size = app.forms.resize.size;
  if (std::exchange(app.forms.resize.revision, app.bench.revision()) != app.bench.revision())
    size = size_of(app.bench.puzzle());
  size_fields("Grid", size);
  if (button("Resize", Emphasis::none, -1)) app.attempt([&] { app.bench.resize(size); });
  tooltip("Cuts or pads the grid at the right and the bottom");
}

}  // namespace

std::span<const Tool> tools_for(Kind kind) {
  const std::string places = "Click or drag to place it; the right button erases.";
  static const std::array<Tool, 6> floor_tools = {{
      {"Mirror  /", places, Tile::slash, Tile::empty},
      {"Mirror  \\", places, Tile::backslash, Tile::empty},
      {"Splitter  |", places, Tile::bar, Tile::empty},
      {"Splitter  -", places, Tile::dash, Tile::empty},
      {"Turn", "Click a piece to turn it; the right button erases.", workbench::TurnPiece{}, Tile::empty},
      {"Erase", "Click or drag over pieces.", Tile::empty, Tile::empty},
  }};
  static const std::array<Tool, 4> board_tools = {{
      {"Paint", "Click or drag to turn lights on at step 0; the right button turns them off.", SetLight{true},
       SetLight{false}},
      {"Erase", "Click or drag to turn lights off at step 0.", SetLight{false}, SetLight{false}},
      {"Stick", "A stuck light is always on; the right button frees it.", SetStuck{true}, SetStuck{false}},
      {"Free", "Click or drag over stuck lights.", SetStuck{false}, SetStuck{false}},
  }};
  return kind == Kind::beams ? std::span<const Tool>(floor_tools) : board_tools;
}

void size_fields(const std::string& name, Size& size) {
  field_label("Size");
  const float width = std::floor((ImGui::GetContentRegionAvail().x - px(24)) / 2);
  ImGui::SetNextItemWidth(width);
  size.width = static_cast<int>(number_field(name + " width", size.width, 1, max_side).value_or(size.width));
  ImGui::SameLine(0, px(7));
  ImGui::TextDisabled("×");
  ImGui::SameLine(0, px(7));
  ImGui::SetNextItemWidth(-FLT_MIN);
  size.height =
      static_cast<int>(number_field(name + " height", size.height, 1, max_side).value_or(size.height));
}

void draw_edit_tab(App& app) {
  draw_tools(app);
  ImGui::Separator();
  draw_resize(app);
  ImGui::Separator();
  const float half = std::floor((ImGui::GetContentRegionAvail().x - px(3)) / 2);
  for (const std::string label : {"Undo", "Redo", "New grid…", "Save"}) {
    if (label == "Redo" || label == "Save") ImGui::SameLine(0, px(3));
    ImGui::BeginDisabled(!command(label).is_enabled(app));
    if (button(label, Emphasis::none, half)) run_command(command(label), app);
    ImGui::EndDisabled();
    tooltip(command(label).shortcut());
  }
}

}  // namespace gridlight::ui
