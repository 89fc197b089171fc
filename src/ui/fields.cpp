#include "ui/fields.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "ui/focus.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

/// Passes on what `draw_field` returns.
bool with_focus(const std::string& name, auto draw_field) {
  if (focus().offer(name, next_frame(), Focus::Role::field).is_pressed) ImGui::SetKeyboardFocusHere();
  const bool result = draw_field();
  name_item(name);
  if (ImGui::IsItemActive()) focus().note_typing();
  return result;
}

}  // namespace

void field_label(std::string_view label) {
  const float start = ImGui::GetCursorPosX();
  ImGui::AlignTextToFramePadding();
  ImGui::TextColored(to_imgui(theme().muted), "%.*s", static_cast<int>(label.size()), label.data());
  ImGui::SameLine();
  ImGui::SetCursorPosX(start + px(72));
  ImGui::SetNextItemWidth(-FLT_MIN);
}

std::optional<std::string> text_field(const std::string& name, std::string_view value, const char* hint) {
  // ImGui keeps its own copy while a field is active, but hands it back only in frames that change it.
  static std::map<ImGuiID, std::string> typed;
  const std::string label = "##" + name;
  const ImGuiID id = ImGui::GetID(label.c_str());
  std::array<char, 64> buffer{};
  // Typing 17 over 17 passes through 1, and the way back must count as a change too.
  if (const auto so_far = typed.find(id); so_far != typed.end()) value = so_far->second;
  value.copy(buffer.data(), buffer.size() - 1);
  const bool is_changed = with_focus(name, [&] {
    return ImGui::InputTextWithHint(label.c_str(), hint, buffer.data(), buffer.size(),
                                    ImGuiInputTextFlags_AutoSelectAll);
  });
  if (is_changed) typed[id] = buffer.data();
  if (ImGui::IsItemActive()) return std::nullopt;
  const auto entry = typed.extract(id);
  return entry ? std::optional(entry.mapped()) : std::nullopt;
}

bool line_field(const std::string& name, std::string& line, const std::string& hint) {
  std::array<char, 4096> buffer{};
  line.copy(buffer.data(), buffer.size() - 1);
  const auto follow = [](ImGuiInputTextCallbackData* edit) {
    static_cast<std::string*>(edit->UserData)->assign(edit->Buf, edit->BufTextLen);
    return 0;
  };
  const bool is_entered = with_focus(name, [&] {
    return ImGui::InputTextWithHint(("##" + name).c_str(), hint.c_str(), buffer.data(), buffer.size(),
                                    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackAlways,
                                    follow, &line);
  });
  if (is_entered) line = buffer.data();
  return is_entered;
}

std::optional<std::uint64_t> number_field(const std::string& name, std::uint64_t value, std::uint64_t least,
                                          std::uint64_t most) {
  const auto typed = text_field(name, in_short(value));
  const auto number = typed ? parse_count(*typed) : std::nullopt;
  return number ? std::optional(std::clamp(*number, least, most)) : std::nullopt;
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

}  // namespace gridlight::ui
