#include "ui/style.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <initializer_list>

namespace gridlight::ui {
namespace {

// As global as the ImGui style that they extend.
const scene::Theme* current_theme = nullptr;
float current_scale = 1;

void set_colours(ImGuiStyle& style, const scene::Theme& theme) {
  const auto set = [&](ImVec4 colour, std::initializer_list<ImGuiCol> uses) {
    for (const ImGuiCol use : uses) style.Colors[use] = colour;
  };
  const auto towards = [&](scene::Colour colour, float share) {
    return to_imgui(glm::mix(theme.control, colour, share));
  };
  for (ImVec4& colour : style.Colors) colour = to_imgui(theme.accent);
  set(to_imgui(theme.text), {ImGuiCol_Text});
  set(to_imgui(theme.muted), {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  set(to_imgui(theme.panel), {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg});
  set({}, {ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg, ImGuiCol_MenuBarBg,
           ImGuiCol_TableRowBg, ImGuiCol_TableRowBgAlt});
  set(to_imgui(theme.control),
      {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_TableBorderLight});
  set(towards(theme.text, 0.08F), {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
                                   ImGuiCol_Border, ImGuiCol_TableBorderStrong});
  set(towards(theme.text, 0.18F), {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive,
                                   ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
  set(towards(theme.accent, 0.16F), {ImGuiCol_Header});
  set(to_imgui(theme.accent, 0.35F), {ImGuiCol_TextSelectedBg});
  set({0, 0, 0, 0.5F}, {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

void apply_style(const scene::Theme& theme, float scale) {
  current_theme = &theme;
  current_scale = scale;
  ImGuiStyle& style = ImGui::GetStyle();
  set_colours(style, theme);
  style.WindowPadding = {px(14), px(12)};
  style.FramePadding = {px(9), px(5)};
  style.ItemSpacing = {px(8), px(8)};
  style.ItemInnerSpacing = {px(8), px(4)};
  style.CellPadding = {px(6), px(3)};
  style.WindowMinSize = {1, 1};
  style.ScrollbarSize = px(10);
  style.GrabMinSize = px(10);
  style.WindowBorderSize = style.ChildBorderSize = style.FrameBorderSize = style.WindowRounding = 0;
  style.PopupBorderSize = 1;
  style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = px(5);
  style.PopupRounding = px(7);
  style.DisabledAlpha = 0.4F;
}

const scene::Theme& theme() { return *current_theme; }

float px(float measure) { return std::round(measure * current_scale); }

}  // namespace gridlight::ui
