#include <fmt/core.h>

#include <utility>

#include "base/text.hpp"
#include "ui/commands.hpp"
#include "ui/focus.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "workbench/examples.hpp"

namespace gridlight::ui {
namespace {

void menu(const char* label, bool enabled, auto contents) {
  if (item_observer) name_next_item(std::string(label) + " menu");
  if (!ImGui::BeginMenu(label, enabled)) return;
  contents();
  ImGui::EndMenu();
}

/// Draws the rows of an open menu.
struct Rows {
  App& app;
  Menu owner;
  bool is_submenu = false;

  /// Offers the next row to the focus. Left and Right lead to the neighbouring menus, or out of a submenu.
  bool is_pressed(const std::string& label, bool opens_submenu = false) const {
    static constexpr std::array<SDL_Keycode, 2> sideways = {SDLK_LEFT, SDLK_RIGHT};
    const scene::Vec corner = to_vec(ImGui::GetCursorScreenPos());
    const scene::Vec size = {ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()};
    const scene::Vec margin = glm::floor(to_vec(ImGui::GetStyle().ItemSpacing) / 2.0);
    const Focus::Input input =
        focus().offer(label, {corner - margin, corner + size + margin}, Focus::Role::item, sideways);
    const int way = way_of(input.key).x;
    if (way > 0 && opens_submenu) return true;
    if (way < 0 && is_submenu) {
      close_top_popup();
    } else if (way != 0) {
      const int count = static_cast<int>(menu_names.size());
      app.menu_to_open = static_cast<Menu>((static_cast<int>(owner) + way + count) % count);
    }
    return input.is_pressed;
  }

  bool item(const std::string& label, const std::string& shortcut = {}, bool ticked = false,
            bool enabled = true) const {
    const bool is_keyed = enabled && is_pressed(label);
    const bool is_clicked = ImGui::MenuItem(label.c_str(), shortcut.c_str(), ticked, enabled);
    name_item(label);
    if (is_keyed) ImGui::CloseCurrentPopup();
    return is_keyed || is_clicked;
  }

  void submenu(const char* label, bool enabled, const std::function<void(const Rows&)>& contents) const {
    if (enabled && is_pressed(label, true)) ImGui::OpenPopup(label);
    menu(label, enabled, [&] { contents({app, owner, true}); });
  }
};

void recent_files(const Rows& rows) {
  App& app = rows.app;
  for (const std::string& file : app.settings.recent_files()) {
    // Drawn as text over an empty item, since ImGui would cut a label at "##".
    const ImVec2 start = ImGui::GetCursorPos();
    ImGui::PushID(file.c_str());
    const bool is_keyed = rows.is_pressed(file);
    if (is_keyed) ImGui::CloseCurrentPopup();
    if (ImGui::Selectable("##file", false, 0, {px(280), 0}) || is_keyed) app.opener.open(file);
    ImGui::PopID();
    tooltip(printable(file));
    ImGui::SetCursorPos(start);
    fitted_text(printable(std::filesystem::path(file).filename().string()), Font::regular, px(280));
  }
}

void examples(const Rows& rows) {
  for (const workbench::Example& example : workbench::examples())
    if (rows.item(example.name)) rows.app.opener.open_text(std::string(example.text), example.name);
}

void scales(const Rows& rows) {
  int& chosen = rows.app.settings.values().scale_percent;
  const auto in_force = static_cast<int>(px(100));
  const bool is_cut = in_force < chosen;
  for (const int percent : {0, 100, 125, 150, 200})
    if (rows.item(percent == 0 ? "As the desktop" : fmt::format("{}%", percent),
                  is_cut && percent == chosen ? fmt::format("{}% fits", in_force) : "", percent == chosen))
      chosen = percent;
}

void sources(const Rows& rows) {
  rows.submenu("Open recent", !rows.app.settings.recent_files().empty(), recent_files);
  rows.submenu("Examples", true, examples);
  ImGui::Separator();
}

void looks(const Rows& rows) {
  std::string& chosen = rows.app.settings.values().theme;
  ImGui::Separator();
  for (const scene::Theme& choice : scene::themes())
    if (rows.item(std::string(choice.label), {}, chosen == choice.name)) chosen = choice.name;
  ImGui::Separator();
  rows.submenu("Scale", true, scales);
}

void items_of(Menu menu, App& app) {
  const Rows rows = {app, menu};
  for (const Command& each : commands()) {
    if (each.menu != menu) continue;
    if (rows.item(each.label, each.shortcut(), each.is_ticked(app), each.is_enabled(app))) perform(each, app);
    if (&each == &command(CommandId::open)) sources(rows);
  }
  if (menu == Menu::view) looks(rows);
}

}  // namespace

void draw_menu_bar(App& app, const scene::Rect& place) {
  begin_region("menu", place, {px(12), 0}, ImGuiWindowFlags_MenuBar);
  if (ImGui::BeginMenuBar()) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(14), px(9)});
    if (const auto wanted = std::exchange(app.menu_to_open, std::nullopt))
      ImGui::OpenPopup(menu_names[static_cast<std::size_t>(*wanted)]);
    for (std::size_t i = 0; i < menu_names.size(); ++i)
      menu(menu_names[i], true, [&] { items_of(static_cast<Menu>(i), app); });
    ImGui::PopStyleVar();
    ImGui::EndMenuBar();
  }
  ImGui::End();
}

}  // namespace gridlight::ui
