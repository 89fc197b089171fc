// The first screen. It stands beside the grid and not over it, so that the example plays in full sight.
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "ui/commands.hpp"
#include "ui/emblems.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "workbench/examples.hpp"

namespace gridlight::ui {
namespace {

using scene::Rect;
using scene::Vec;

struct Introduction {
  Kind kind;
  std::string_view name;
  std::string_view day;
  std::string_view rule;
  std::string_view question;
};

constexpr std::array<Introduction, 2> introductions = {{
    {Kind::beams, "Beams", "Advent of Code 2023, day 16",
     "Mirrors turn a beam of light, and splitters fork it.",
     "How many tiles does it reach? Which start is best?"},
    {Kind::lights, "Lights", "Advent of Code 2015, day 18",
     "3 lit neighbours turn a light on; 2 or 3 keep it on.",
     "How many are on after 100 steps? With stuck corners?"},
}};

/// All that grows from the smallest window to a roomy one.
struct Measures {
  float margin;
  float gap;
  float padding;
  float emblem;
  float button_padding;
  Font font;
};

Measures measures_for(Vec room) {
  if (room.x >= px(480) && room.y >= px(730)) return {px(32), px(14), px(16), px(50), px(11), Font::regular};
  return {px(20), px(8), px(11), px(40), px(8), Font::small};
}

void draw_examples(App& app, Kind kind) {
  push_font(Font::small);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), px(4)});
  ImGui::AlignTextToFramePadding();
  caption("Try");
  ImGui::SameLine(0, px(2));
  ImGui::Dummy({0, 0});
  for (const workbench::Example& example : workbench::examples()) {
    if (example.kind != kind) continue;
    ImGui::SameLine(0, px(4));
    if (button(example.name)) app.opener.open_text(std::string(example.text), example.name);
  }
  ImGui::PopStyleVar();
  ImGui::PopFont();
}

void draw_card(App& app, const Introduction& puzzle, const Measures& measures) {
  ImDrawList& paint = *ImGui::GetWindowDrawList();
  const Vec corner = to_vec(ImGui::GetCursorScreenPos());
  const double width = ImGui::GetContentRegionAvail().x;
  const Vec inner = corner + Vec(measures.padding);
  // The card goes behind its contents, whose height is known only once they are drawn.
  paint.ChannelsSplit(2);
  paint.ChannelsSetCurrent(1);
  draw_emblem(puzzle.kind, {inner, inner + Vec(measures.emblem)});

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});
  ImGui::SetCursorScreenPos(
      to_imgui(inner + Vec(measures.emblem + px(12), std::floor((measures.emblem - px(35)) / 2))));
  ImGui::BeginGroup();
  text(puzzle.name, Font::bold);
  caption(puzzle.day);
  ImGui::EndGroup();
  ImGui::SetCursorScreenPos(to_imgui(inner + Vec(0, measures.emblem + measures.gap)));
  ImGui::BeginGroup();
  text(puzzle.rule, measures.font);
  text(puzzle.question, measures.font);
  ImGui::Dummy({0, measures.gap - px(6)});
  draw_examples(app, puzzle.kind);
  ImGui::EndGroup();
  ImGui::PopStyleVar();

  const Vec end = {corner.x + width, ImGui::GetItemRectMax().y + measures.padding};
  paint.ChannelsSetCurrent(0);
  paint.AddRectFilled(to_imgui(corner), to_imgui(end), packed(glm::mix(theme().panel, theme().control, 0.4F)),
                      px(10));
  paint.ChannelsMerge();
  ImGui::SetCursorScreenPos(to_imgui(corner));
  ImGui::Dummy(to_imgui(end - corner));
}

void draw_ways_in(App& app, const Measures& measures) {
  push_font(Font::bold);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(18), measures.button_padding});
  const bool opens = button("Open my input", Emphasis::primary);
  tooltip("Or drop the file on this window, or paste the grid");
  ImGui::SameLine();
  const bool checks = button("Why is my answer wrong?", Emphasis::none, -1);
  tooltip("Open your input, and then have your program or your number checked");
  ImGui::PopStyleVar();
  ImGui::PopFont();
  if (opens || checks) app.opener.ask_for_file();
  if (checks) app.welcome->leads_to_check = true;

  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});
  checkbox("Hide the answers", app.settings.values().hide_answers);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(27));
  caption(app.hides_answers() ? "H shows them when you are ready." : "Opening your input spoils both parts.");
  ImGui::PopStyleVar();
  ImGui::EndGroup();
}

}  // namespace

float welcome_width() {
  return std::clamp(std::floor(0.4F * ImGui::GetIO().DisplaySize.x), px(412), px(500));
}

void draw_welcome(App& app, const Rect& place) {
  const Measures measures = measures_for(place.size());
  begin_region("welcome", place, {measures.margin, px(10)});
  const float foot = static_cast<float>(place.size().y) - px(10);
  const float spare = foot - ImGui::GetFrameHeight() - app.welcome->height;
  const float top = std::max(std::floor(spare / 2), px(6));
  ImGui::SetCursorPosY(top);

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), measures.gap});
  text("Gridlight", Font::title, theme().accent);
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - measures.gap + px(2));
  text("Solve, watch and debug two puzzles about light.", Font::regular, theme().muted);
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + measures.gap / 2);
  for (const Introduction& puzzle : introductions) draw_card(app, puzzle, measures);
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + measures.gap / 2);
  draw_ways_in(app, measures);
  app.welcome->height = ImGui::GetCursorPosY() - top;
  ImGui::PopStyleVar();

  ImGui::SetCursorPosY(foot - ImGui::GetFrameHeight());
  bool is_closed = false;
  if (const auto activities = app.all_activities(); !activities.empty()) {
    draw_activity(activities.front());
  } else {
    const float close_width = px(64);
    ImGui::AlignTextToFramePadding();
    caption("Ctrl+V pastes a grid. F1 lists the keys.");
    ImGui::SameLine(ImGui::GetWindowWidth() - measures.margin - close_width);
    is_closed = button("Close", Emphasis::none, close_width);
    tooltip("Escape. The Help menu leads back here.");
  }
  ImGui::End();
  if (is_closed) app.welcome.reset();
}

}  // namespace gridlight::ui
