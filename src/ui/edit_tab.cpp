#include <fmt/core.h>

#include <utility>

#include "ui/commands.hpp"
#include "ui/fields.hpp"
#include "ui/panels.hpp"
#include "ui/tools.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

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
