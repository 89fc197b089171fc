#include <fmt/core.h>

#include <glm/common.hpp>

#include "base/text.hpp"
#include "ui/commands.hpp"
#include "ui/focus.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

void draw_title(App& app, std::string_view puzzle_name) {
  const workbench::Workbench& bench = app.bench;
  const workbench::Origin& origin = bench.shown().origin();
  const ImVec2 start = ImGui::GetCursorPos();
  float room = ImGui::GetContentRegionAvail().x;
  if (command(CommandId::comments).is_enabled(app)) {
    room -= ImGui::GetFrameHeight() + px(2);
    ImGui::SetCursorPosX(start.x + room);
    command_button(icon::info, CommandId::comments, app);
    ImGui::SetCursorPos(start);
  }
  fitted_text(origin.name, Font::bold, room);
  tooltip(printable(origin.path.string()));
  const auto [width, height] = size_of(bench.puzzle());
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(6));
  caption(fmt::format("{} · {} × {}{}", puzzle_name, with_commas(width), with_commas(height),
                      bench.shown().is_unsaved() ? " · not saved" : ""));
}

/// What differs between the puzzles in this panel.
struct Wording {
  std::string_view puzzle;
  std::string run_tab;
  std::array<std::string, 2> parts;
  scene::Colour ink_of_part2;
};

Wording wording_of(const LightsBench& bench) {
  return {"Lights",
          "Run",
          {"after " + counted(bench.question().steps, "step"),
           bench.setup().has_corners() ? "stuck corners" : "open edges have no corners"},
          theme().stuck};
}

Wording wording_of(const BeamsBench& bench) {
  std::string best = "the best entry";
  if (bench.ranking()) {
    const auto& ties = bench.ranking()->best_entries();
    best = "from " + name_of(bench.shown_part() == Part::two ? bench.entry() : ties.front());
    if (ties.size() > 1) best += fmt::format(" and {} more", ties.size() - 1);
  }
  return {"Beams", "Entries", {"from " + name_of(bench.question().entry), best}, theme().accent};
}

/// An answer on a card that plays its part when clicked.
void draw_answer(App& app, auto& bench, const Wording& wording, Part part) {
  const std::string name = fmt::format("Part {}", static_cast<int>(part));
  const std::optional<std::uint64_t> answer = bench.answer(part);
  const bool exists = part == Part::one || has_part2(app.bench.puzzle());
  const std::string unusual = exists ? departures(app.bench.puzzle(), bench.question(), part) : "";
  const bool is_shown = bench.shown_part() == part;
  const scene::Colour ink = part == Part::two ? wording.ink_of_part2 : theme().accent;

  const ImVec2 start = ImGui::GetCursorPos();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size = {ImGui::GetContentRegionAvail().x, px(68)};
  // On the card, so that the controls below do not move from under the pointer when it comes and goes.
  const bool offers_to_solve = part == Part::one && !answer && !bench.is_solving();
  const float button_width = px(offers_to_solve ? 84 : 38);

  const bool is_clicked = ImGui::InvisibleButton(name.c_str(), {size.x - button_width, size.y});
  name_item(name);
  if (exists &&
      (focus().offer(name, {to_vec(corner), to_vec(corner) + to_vec(size)}).is_pressed || is_clicked))
    bench.show_part(part);
  const float lift = exists && ImGui::IsItemHovered() ? 1.0F : 0.6F;
  if (exists)
    tooltip("Play " + name + (unusual.empty() ? "" : ". It is for " + unusual + ", unlike the puzzle."));
  ImDrawList& paint = *ImGui::GetWindowDrawList();
  const ImVec2 end = {corner.x + size.x, corner.y + size.y};
  paint.AddRectFilled(corner, end, packed(glm::mix(theme().panel, theme().control, lift)), px(8));
  if (is_shown) paint.AddRect(corner, end, packed(ink, 0.55F), px(8), 0, px(1));

  ImGui::SetCursorPos({start.x + px(12), start.y + px(unusual.empty() ? 8 : 5)});
  if (unusual.empty()) {
    caption(fmt::format("{} · {}", name, wording.parts[part == Part::one ? 0 : 1]));
  } else {
    // In the caption's place, so that the controls below do not move from under the pointer.
    paint.AddRectFilled(corner, {end.x, corner.y + px(24)}, packed(theme().highlight), px(8),
                        ImDrawFlags_RoundCornersTop);
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(theme().panel));
    fitted_text(fmt::format("{} for {}", name, unusual), Font::small, size.x - px(16));
    ImGui::PopStyleColor();
  }
  const std::string value = answer ? app.spoiler(*answer) : exists && bench.is_solving() ? "…" : "–";
  const bool is_long = count_characters(value) > 10;
  ImGui::SetCursorPos({start.x + px(11), start.y + px(is_long ? 29 : 24)});
  text(value, is_long ? Font::long_answer : Font::answer,
       !answer    ? theme().muted
       : is_shown ? ink
                  : theme().text);

  ImGui::SetCursorPos({start.x + size.x - button_width + px(2), start.y + px(31)});
  if (offers_to_solve && button("Solve", Emphasis::primary, button_width - px(12))) bench.solve();
  if (answer && !app.hides_answers()) {
    if (icon_button(icon::copy, "Copy " + name, "Copy this answer"))
      app.copy(std::to_string(*answer), "the answer to " + name);
  }
  ImGui::SetCursorPos(start);
  ImGui::Dummy(size);
}

void draw_tabs(App& app, auto& bench, const Wording& wording, float room_below) {
  auto chosen = static_cast<std::size_t>(app.tab);
  ImGui::Dummy({0, 0});
  if (segments(std::array<std::string, 3>{wording.run_tab, "Edit", "Check"}, chosen))
    app.tab = static_cast<Tab>(chosen);
  ImGui::BeginChild(ImGui::GetID(&app) + static_cast<ImGuiID>(chosen), {0, -room_below});
  // What was being typed for the last document must not reach this one.
  ImGui::PushID(static_cast<int>(app.bench.shown().id()));
  switch (app.tab) {
    case Tab::run: draw_run_tab(app, bench); break;
    case Tab::edit: draw_edit_tab(app); break;
    case Tab::check: draw_check_tab(app); break;
  }
  ImGui::PopID();
  scroll_with_keys();
  ImGui::EndChild();
}

}  // namespace

void draw_activity(const workbench::Activity& activity) {
  const ImVec2 start = ImGui::GetCursorPos();
  const float width = ImGui::GetContentRegionAvail().x - px(36);
  caption(fmt::format("{} {:.0f}%", activity.label, 100 * activity.progress));
  name_item(activity.label);
  ImGui::SetCursorPos({start.x, start.y + px(20)});
  ImGui::ProgressBar(activity.progress, {width, px(4)}, "");
  ImGui::SetCursorPos({start.x + width + px(7), start.y});
  if (!activity.stop) return ImGui::Dummy({0, ImGui::GetFrameHeight()});
  if (icon_button(icon::close, fmt::format("Stop {}", lower_case(activity.label)), "Stop")) activity.stop();
}

void draw_side_panel(App& app, const scene::Rect& place) {
  begin_region("side", place, {px(14), px(10)});
  const auto activities = app.all_activities();
  app.bench.visit([&](auto& bench) {
    const Wording wording = wording_of(bench);
    draw_title(app, wording.puzzle);
    draw_answer(app, bench, wording, Part::one);
    draw_answer(app, bench, wording, Part::two);
    draw_tabs(app, bench, wording,
              static_cast<float>(activities.size()) * ImGui::GetFrameHeightWithSpacing());
  });
  for (const auto& activity : activities) draw_activity(activity);
  ImGui::End();
}

}  // namespace gridlight::ui
