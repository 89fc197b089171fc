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
  const auto tools = tools_for(kind_of(app.bench.puzzle()));
  app.tool = std::min(app.tool, tools.size() - 1);
  constexpr std::size_t tools_a_row = 2;
  for (std::size_t first = 0; first < tools.size(); first += tools_a_row) {
    std::size_t chosen = app.tool - first;
    if (segments(std::array{tools[first].label, tools[first + 1].label}, chosen)) app.tool = first + chosen;
  }
  caption(tools[app.tool].hint + " The middle button, or Shift, drags the view.");
  caption("G gives the keys a cursor on the grid.");
}

void draw_resize(App& app) {
  Size& size = app.forms.resize.size;
  if (const std::uint64_t revision = app.bench.shown().revision(); app.forms.resize.revision != revision)
    app.forms.resize = {revision, size_of(app.bench.puzzle())};
  size_fields("Grid", size);
  if (button("Resize", Emphasis::none, -1))
    app.notices.attempt([&] { app.bench.edit(resized(app.bench.puzzle(), size)); });
  tooltip("Cuts or pads the grid at the right and the bottom");
}

}  // namespace

void draw_edit_tab(App& app) {
  draw_tools(app);
  ImGui::Separator();
  draw_resize(app);
  ImGui::Separator();
  const float half = std::floor((ImGui::GetContentRegionAvail().x - px(3)) / 2);
  for (const CommandId id : {CommandId::undo, CommandId::redo, CommandId::new_grid, CommandId::save}) {
    if (id == CommandId::redo || id == CommandId::save) ImGui::SameLine(0, px(3));
    ImGui::BeginDisabled(!command(id).is_enabled(app));
    if (button(command(id).label, Emphasis::none, half)) perform(command(id), app);
    ImGui::EndDisabled();
    tooltip(command(id).shortcut());
  }
}

}  // namespace gridlight::ui
