#include <algorithm>

#include "ui/commands.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

struct Section {
  std::string heading;
  std::vector<std::pair<std::string, std::string>> keys;
};

Section section_of(Menu menu) {
  Section section = {menu_names[static_cast<std::size_t>(menu)], {}};
  for (const Command& each : commands())
    if (each.menu == menu && !each.keys.empty())
      section.keys.emplace_back(each.shortcut(), each.label.substr(0, each.label.find("…")));
  if (menu == Menu::view) section.keys.emplace_back("Ctrl+arrows", "Pan");
  return section;
}

void draw_column(const std::vector<Section>& sections) {
  float key_width = 0;
  push_font(Font::small);
  for (const Section& section : sections)
    for (const auto& [key, action] : section.keys)
      key_width = std::max(key_width, ImGui::CalcTextSize(key.c_str()).x);
  ImGui::PopFont();

  ImGui::BeginGroup();
  ImGui::PushTextWrapPos(ImGui::GetIO().DisplaySize.x);
  for (const Section& section : sections) {
    if (&section != &sections.front()) ImGui::Dummy({0, px(6)});
    text(section.heading, Font::bold);
    for (const auto& [key, action] : section.keys) {
      text(key, Font::small, theme().accent);
      ImGui::SameLine(key_width + px(9));
      text(action, Font::small);
    }
  }
  ImGui::PopTextWrapPos();
  ImGui::EndGroup();
}

}  // namespace

bool draw_keys_dialog(const App& app) {
  const Section pointer = {"With a mouse",
                           {{"Wheel, drag", "Zoom, pan"},
                            {"Click a tile", "Trace its light"},
                            {"Click a mark", "Fire from that entry"},
                            {"Drop a file", "Open it"}}};
  const Section controls = {"Without a mouse",
                            {{command(CommandId::menus).shortcut(), "Open the menus"},
                             {"Tab, arrows", "Go to a control"},
                             {"F6", "Go to the next panel"},
                             {"Enter, Space", "Press the control"},
                             {"Escape", "Close, or leave it"}}};
  const Section cursor = {"With the cursor",
                          {{"Arrows", "Move by one cell"},
                           {"Shift+arrows", "Move by ten"},
                           {"Enter", "Trace, or use the tool"},
                           {"Delete", "Erase, or free"}}};

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(18), px(4)});
  draw_column({section_of(Menu::file), section_of(Menu::edit), pointer});
  ImGui::SameLine();
  draw_column({section_of(Menu::play), section_of(Menu::puzzle), section_of(Menu::help)});
  ImGui::SameLine();
  draw_column({section_of(Menu::view), controls, cursor});
  ImGui::PopStyleVar();
  return !dialog_buttons(app, std::array<std::string, 1>{"Close"}) && app.dialog_key != SDLK_F1;
}

}  // namespace gridlight::ui
