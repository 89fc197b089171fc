#include "ui/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <glm/common.hpp>

#include "base/text.hpp"
#include "ui/focus.hpp"

namespace gridlight::ui {
namespace {

constexpr double tooltip_delay = 0.45;

/// The item with a tooltip on which the pointer last rested. As global as ImGui's own state.
struct {
  std::string words;
  double since = 0;
  int last_frame = -1;
} resting;

/// Begins a button's colours. They must be ended with ImGui::PopStyleColor(4).
void push_colours(Emphasis emphasis) {
  const scene::Theme& colours = theme();
  scene::Colour face = colours.control;
  scene::Colour ink = colours.text;
  if (emphasis == Emphasis::selected)
    std::tie(face, ink) = std::pair(glm::mix(colours.control, colours.accent, 0.16F), colours.accent);
  if (emphasis == Emphasis::primary) std::tie(face, ink) = std::pair(colours.accent, colours.panel);
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(ink));
  ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(face, emphasis == Emphasis::flat ? 0 : 1));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, to_imgui(glm::mix(face, colours.text, 0.1F)));
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, to_imgui(glm::mix(face, colours.text, 0.2F)));
}

bool named_button(const std::string& label, const std::string& name, Emphasis emphasis, ImVec2 size) {
  push_colours(emphasis);
  ImGui::PushID(name.c_str());
  const bool clicked = ImGui::Button(label.c_str(), size);
  ImGui::PopID();
  ImGui::PopStyleColor(4);
  name_item(name);
  return focus().offer(name, last_item()).is_pressed || clicked;
}

float cell_width() { return px(9); }

}  // namespace

void name_item(std::string_view name) {
  if (item_observer && ImGui::IsItemVisible()) item_observer(name, last_item());
}

scene::Rect next_frame() {
  const scene::Vec corner = to_vec(ImGui::GetCursorScreenPos());
  return {corner, corner + scene::Vec(ImGui::CalcItemWidth(), ImGui::GetFrameHeight())};
}

void name_next_item(std::string_view name) {
  const scene::Vec corner = to_vec(ImGui::GetCursorScreenPos());
  if (item_observer) item_observer(name, {corner, corner + scene::Vec(ImGui::GetFontSize())});
}

void begin_region(const char* name, const scene::Rect& place, scene::Vec padding, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(to_imgui(place.min));
  ImGui::SetNextWindowSize(to_imgui(place.size()));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, to_imgui(padding));
  // The renderer has cleared the window to the right colours, which is far cheaper than blending them on.
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar();
}

std::string broken_between_words(std::string_view words, float width) {
  std::string broken(words);
  if (ImGui::CalcTextSize(broken.c_str()).x < width) return broken;
  std::size_t line = 0;
  for (std::size_t word = 0; word < broken.size();) {
    const std::size_t end = std::min(broken.find_first_of(" \n", word), broken.size());
    if (word > line && ImGui::CalcTextSize(&broken[line], &broken[end]).x >= width) {
      broken[word - 1] = '\n';
      line = word;
    }
    word = end + 1;
    if (broken[end] == '\n') line = word;
  }
  return broken;
}

void text(std::string_view words, Font font, std::optional<scene::Colour> colour) {
  push_font(font);
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(colour.value_or(theme().text)));
  ImGui::TextWrapped("%s", broken_between_words(words, wrap_width()).c_str());
  ImGui::PopStyleColor();
  ImGui::PopFont();
  name_item(words);
}

void caption(std::string_view words) { text(words, Font::small, theme().muted); }

void fitted_text(std::string_view words, Font font, float width) {
  push_font(font);
  std::vector<std::string_view> characters;
  for (std::string_view rest = words; !rest.empty();) characters.push_back(take_character(rest));
  std::string shown(words);
  for (std::size_t kept = characters.size() / 2; kept > 1 && ImGui::CalcTextSize(shown.c_str()).x > width;) {
    --kept;
    shown = fmt::format("{}…{}", fmt::join(std::span(characters).first(kept), ""),
                        fmt::join(std::span(characters).last(kept), ""));
  }
  ImGui::TextUnformatted(shown.c_str());
  ImGui::PopFont();
  name_item(words);
}

void monospaced(std::string_view lines, scene::Colour colour) {
  const ImVec2 start = ImGui::GetCursorScreenPos();
  ImVec2 size;
  for (std::string_view rest = lines; !rest.empty(); size.y += ImGui::GetTextLineHeight()) {
    float x = 0;
    for (std::string_view line = take_line(rest); !line.empty(); x += cell_width()) {
      const std::string character(take_character(line));
      const float inset = std::floor((cell_width() - ImGui::CalcTextSize(character.c_str()).x) / 2);
      ImGui::GetWindowDrawList()->AddText({start.x + x + inset, start.y + size.y}, packed(colour),
                                          character.c_str());
    }
    size.x = std::max(size.x, x);
  }
  ImGui::Dummy(size);
  name_item(lines);
}

void excerpt(const Place& place, float width) {
  if (place.excerpt.empty()) return;
  // Where there is little room, the start of the line makes way for the mark.
  const auto room = static_cast<std::size_t>(std::max(width / cell_width(), 8.0F));
  std::string_view line = place.excerpt;
  std::size_t mark = place.mark;
  for (; mark + 6 > room; --mark) take_character(line);
  monospaced(printable(line, room - 3), theme().text);
  const ImVec2 tip = {ImGui::GetItemRectMin().x + (static_cast<float>(mark) + 0.5F) * cell_width(),
                      ImGui::GetItemRectMax().y};
  ImGui::GetWindowDrawList()->AddTriangleFilled(tip, {tip.x + px(5), tip.y + px(7)},
                                                {tip.x - px(5), tip.y + px(7)}, packed(theme().danger));
  ImGui::Dummy({0, 0});
}

void tooltip(std::string_view words) {
  const std::optional<scene::Rect> focused =
      focus().is_at(last_item()) ? std::optional(last_item()) : std::nullopt;
  const bool is_hovered =
      ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsAnyMouseDown();
  // There is one tooltip, so the focus has it only while the pointer is away.
  const bool is_wanted = is_hovered || (focused && !ImGui::IsMousePosValid());
  if (words.empty() || !is_wanted) return;
  const bool goes_on = resting.words == words && ImGui::GetFrameCount() - resting.last_frame <= 1;
  resting = {std::string(words), goes_on ? resting.since : ImGui::GetTime(), ImGui::GetFrameCount()};
  if (ImGui::GetTime() - resting.since < tooltip_delay) return;
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
  floating_note([&] { text(words, Font::small); }, focused);
  ImGui::PopStyleVar();
}

bool is_tooltip_due() {
  // ImGui needs a frame or two more to lay it out.
  return resting.last_frame == ImGui::GetFrameCount() &&
         ImGui::GetTime() - resting.since < tooltip_delay + 0.1;
}

void floating_note(const std::function<void()>& contents, const std::optional<scene::Rect>& place) {
  if (place) {
    // On the side that has more room.
    const scene::Vec middle = to_vec(ImGui::GetIO().DisplaySize) / 2.0;
    const bool is_right = place->centre().x > middle.x;
    const bool is_low = place->centre().y > middle.y;
    ImGui::SetNextWindowPos(to_imgui(scene::Vec(is_right ? place->max.x : place->min.x,
                                                is_low ? place->min.y - px(8) : place->max.y + px(8))),
                            ImGuiCond_Always, {is_right ? 1.0F : 0, is_low ? 1.0F : 0});
  }
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(7)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(px(290));
  contents();
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
  ImGui::PopStyleVar(3);
}

void scroll_with_keys() {
  if (ImGui::GetScrollMaxY() == 0) return;
  static constexpr std::array<SDL_Keycode, 4> keys = {SDLK_UP, SDLK_DOWN, SDLK_PAGEUP, SDLK_PAGEDOWN};
  const scene::Vec corner = to_vec(ImGui::GetWindowPos());
  const scene::Rect place = {corner, corner + to_vec(ImGui::GetWindowSize())};
  const Focus::Input input = focus().offer("Scroll", place, Focus::Role::area, keys);
  if (input.has_focus) draw_focus_ring(place);
  if (input.key.code == SDLK_UNKNOWN) return;
  const bool is_up = input.key.code == SDLK_UP || input.key.code == SDLK_PAGEUP;
  const float length = way_of(input.key) != Point{} ? px(40) : ImGui::GetWindowHeight() - px(40);
  ImGui::SetScrollY(std::max(ImGui::GetScrollY() + (is_up ? -length : length), 0.0F));
}

bool button(const std::string& label, Emphasis emphasis, float width) {
  return named_button(label, label, emphasis, {width < 0 ? -FLT_MIN : width, 0});
}

bool icon_button(const char* glyph, const std::string& name, std::string_view hint, Emphasis emphasis) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  const bool clicked = named_button(glyph, name, emphasis, {ImGui::GetFrameHeight() + px(2), 0});
  ImGui::PopStyleVar();
  tooltip(hint);
  return clicked;
}

bool checkbox(const std::string& label, bool& value) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(1), px(1)});
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, px(1));
  ImGui::PushStyleColor(ImGuiCol_Border, to_imgui(theme().muted, 0.5F));
  const bool changed = ImGui::Checkbox(label.c_str(), &value);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(2);
  name_item(label);
  const bool is_pressed = focus().offer(label, last_item()).is_pressed;
  if (is_pressed) value = !value;
  return changed || is_pressed;
}

bool segments(std::span<const std::string> labels, std::size_t& chosen) {
  const auto count = static_cast<float>(labels.size());
  const float width = std::floor((ImGui::GetContentRegionAvail().x - px(3) * (count - 1)) / count);
  bool clicked = false;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, px(3));
    if (!button(labels[i], i == chosen ? Emphasis::selected : Emphasis::none, width)) continue;
    chosen = i;
    clicked = true;
  }
  ImGui::PopStyleVar();
  return clicked;
}

std::optional<std::size_t> dropdown(const std::string& name, const std::string& shown,
                                    std::span<const std::string> labels) {
  const std::string id = "##" + name;
  name_next_item(name);
  if (focus().offer(name, next_frame()).is_pressed) {
    open_combo(id.c_str());
    focus().move_to(shown);
  }
  if (!ImGui::BeginCombo(id.c_str(), shown.c_str())) return std::nullopt;
  std::optional<std::size_t> picked;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const bool is_clicked = ImGui::Selectable(labels[i].c_str(), labels[i] == shown);
    name_item(labels[i]);
    if (focus().offer(labels[i], last_item(), Focus::Role::item).is_pressed || is_clicked) picked = i;
  }
  if (picked) ImGui::CloseCurrentPopup();
  ImGui::EndCombo();
  return picked;
}

}  // namespace gridlight::ui
