#include <fmt/core.h>

#include "base/text.hpp"
#include "ui/commands.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "workbench/examples.hpp"

namespace gridlight::ui {
namespace {

bool item(const std::string& label, const std::string& shortcut = {}, bool ticked = false,
          bool enabled = true) {
  const bool chosen = ImGui::MenuItem(label.c_str(), shortcut.c_str(), ticked, enabled);
  name_item(label);
  return chosen;
}

void menu(const char* label, bool enabled, auto contents) {
  if (item_observer) name_next_item(std::string(label) + " menu");
  if (!ImGui::BeginMenu(label, enabled)) return;
  contents();
  ImGui::EndMenu();
}

void recent_files(App& app) {
  for (const std::string& file : app.settings.recent_files()) {
    // Drawn as text over an empty item, since ImGui would cut a label at "##".
    const ImVec2 start = ImGui::GetCursorPos();
    ImGui::PushID(file.c_str());
    if (ImGui::Selectable("##file", false, 0, {px(280), 0})) app.opener.open(file);
    ImGui::PopID();
    tooltip(printable(file));
    ImGui::SetCursorPos(start);
    fitted_text(printable(std::filesystem::path(file).filename().string()), Font::regular, px(280));
  }
}

void sources(App& app) {
  menu("Open recent", !app.settings.recent_files().empty(), [&] { recent_files(app); });
  menu("Examples", true, [&] {
    for (const workbench::Example& example : workbench::examples())
      if (item(example.name)) app.opener.open_text(std::string(example.text), example.name);
  });
  ImGui::Separator();
}

void looks(workbench::Settings& settings) {
  ImGui::Separator();
  for (const scene::Theme& choice : scene::themes())
    if (item(std::string(choice.label), {}, settings.theme == choice.name)) settings.theme = choice.name;
  ImGui::Separator();
  menu("Scale", true, [&] {
    for (const int percent : {0, 100, 125, 150, 200})
      if (item(percent == 0 ? "As the desktop" : fmt::format("{}%", percent), {},
               settings.scale_percent == percent))
        settings.scale_percent = percent;
  });
}

void items_of(Menu menu, App& app) {
  for (const Command& each : commands()) {
    if (each.menu != menu) continue;
    if (item(each.label, each.shortcut(), each.is_ticked(app), each.is_enabled(app))) perform(each, app);
    if (&each == &command(CommandId::open)) sources(app);
  }
  if (menu == Menu::view) looks(app.settings.values());
}

}  // namespace

void draw_menu_bar(App& app, const scene::Rect& place) {
  begin_region("menu", place, {px(12), 0}, ImGuiWindowFlags_MenuBar);
  if (ImGui::BeginMenuBar()) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(14), px(9)});
    constexpr std::array<const char*, 6> names = {"File", "Edit", "Play", "Puzzle", "View", "Help"};
    for (std::size_t i = 0; i < names.size(); ++i)
      menu(names[i], true, [&] { items_of(static_cast<Menu>(i), app); });
    ImGui::PopStyleVar();
    ImGui::EndMenuBar();
  }
  ImGui::End();
}

}  // namespace gridlight::ui
