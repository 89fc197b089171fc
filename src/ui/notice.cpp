#include <algorithm>

#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {

void draw_notice(App& app, const scene::Rect& place) {
  using Tone = workbench::Notice::Tone;
  const auto& notice = app.notices.current();
  if (!notice) return;
  const scene::Colour ink = notice->tone == Tone::error    ? theme().danger
                            : notice->tone == Tone::repair ? theme().accent
                                                           : theme().muted;

  const float width = std::min(static_cast<float>(place.size().x) - px(24), px(680));
  ImGui::SetNextWindowPos(to_imgui(scene::Vec(place.centre().x, place.max.y - px(24))), ImGuiCond_Always,
                          {0.5F, 1});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, px(1));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(12), px(7)});
  ImGui::PushStyleColor(ImGuiCol_Border, to_imgui(ink, 0.7F));
  ImGui::Begin("notice", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(3);

  ImGui::BeginGroup();
  ImGui::AlignTextToFramePadding();
  ImGui::PushTextWrapPos(width - px(52));
  text(notice->text);
  ImGui::PopTextWrapPos();
  if (notice->place) excerpt(*notice->place, width - px(64));
  ImGui::EndGroup();
  ImGui::SameLine();
  if (icon_button(icon::close, "Dismiss", "Dismiss (Escape)")) app.notices.dismiss();
  ImGui::End();
}

}  // namespace gridlight::ui
