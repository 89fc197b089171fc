// The few kinds of control that the panels are made of. Text is never taken as a format or as an ID.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "scene/camera.hpp"
#include "ui/imgui_layer.hpp"
#include "ui/style.hpp"

namespace gridlight::ui {

namespace icon {
constexpr const char* play = "\uf04b";
constexpr const char* pause = "\uf04c";
constexpr const char* first = "\uf049";
constexpr const char* back = "\uf048";
constexpr const char* forward = "\uf051";
constexpr const char* last = "\uf050";
constexpr const char* restart = "\uf0e2";
constexpr const char* copy = "\uf0c5";
constexpr const char* folder = "\uf07c";
constexpr const char* info = "\uf05a";
constexpr const char* close = "\uf00d";
constexpr const char* minus = "\uf068";
constexpr const char* plus = "\uf067";
}  // namespace icon

inline scene::Vec to_vec(ImVec2 v) { return {v.x, v.y}; }
inline ImVec2 to_imgui(scene::Vec v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }

inline scene::Rect last_item() { return {to_vec(ImGui::GetItemRectMin()), to_vec(ImGui::GetItemRectMax())}; }
/// Where the field or dropdown that comes next will be.
scene::Rect next_frame();

/// Is told of each text and control that is drawn, by name, and where. Only the window's tests set it.
inline std::function<void(std::string_view, const scene::Rect&)> item_observer;

/// Names the last item to the observer.
void name_item(std::string_view name);
/// The same for a control that is about to open a popup, which would then be the last item.
void name_next_item(std::string_view name);

/// Begins an undecorated window that stays at `place`. It must be ended with ImGui::End().
void begin_region(const char* name, const scene::Rect& place, scene::Vec padding, ImGuiWindowFlags flags = 0);

/// ImGui would also break a line at a comma or a point, as in "7,408". It is left only words that no line
/// holds.
std::string broken_between_words(std::string_view words, float width);

/// Wraps between words, at the edge of the window, or where ImGui::PushTextWrapPos() says.
void text(std::string_view words, Font font = Font::regular, std::optional<scene::Colour> colour = {});
void caption(std::string_view words);

/// One line, cut in the middle to fit `width`.
void fitted_text(std::string_view words, Font font, float width);

/// Each character in a cell of the same width, as grids need.
void monospaced(std::string_view lines, scene::Colour colour);

/// The line of an error, with a mark under its column.
void excerpt(const Place& place, float width);

/// Explains the last item once the pointer or the focus has rested on it.
void tooltip(std::string_view words);

/// Whether the last frame had one that is about to show, so that another frame is needed.
bool is_tooltip_due();

/// A box beside `place`, or else beside the pointer.
void floating_note(const std::function<void()>& contents, const std::optional<scene::Rect>& place = {});

/// Ends the contents of a child window. If they overflow it, it takes the focus, and the arrows scroll it.
void scroll_with_keys();

enum class Emphasis { none, flat, selected, primary };

/// A width of 0 fits the label, and one below 0 fills the row.
bool button(const std::string& label, Emphasis emphasis = Emphasis::none, float width = 0);
bool icon_button(const char* glyph, const std::string& name, std::string_view hint,
                 Emphasis emphasis = Emphasis::flat);
bool checkbox(const std::string& label, bool& value);

/// A row of buttons of which one is chosen. Says whether one was clicked.
bool segments(std::span<const std::string> labels, std::size_t& chosen);

/// A list that drops down. Returns what was picked from it.
std::optional<std::size_t> dropdown(const std::string& name, const std::string& shown,
                                    std::span<const std::string> labels);

}  // namespace gridlight::ui
