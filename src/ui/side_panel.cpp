#include <fmt/core.h>

#include <glm/common.hpp>

#include "base/text.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

void draw_title(const workbench::Workbench& bench) {
  const workbench::Origin& origin = bench.document().origin();
  fitted_text(origin.name, Font::bold, ImGui::GetContentRegionAvail().x);
  std::string about = origin.remarks.name.empty() ? printable(origin.path.string()) : origin.remarks.name;
  for (std::size_t i = 0; i < std::min<std::size_t>(origin.remarks.comments.size(), 12); ++i)
    about += '\n' + origin.remarks.comments[i];
  tooltip(trim(about, "\n"));
  const auto [width, height] = size_of(bench.puzzle());
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(6));
  caption(fmt::format("{} · {} × {}{}", bench.kind() == Kind::beams ? "Beams" : "Lights", with_commas(width),
                      with_commas(height), bench.document().is_unsaved() ? " · not saved" : ""));
}

std::string about_part(const workbench::Workbench& bench, Part part) {
  if (bench.kind() == Kind::lights) {
    if (part == Part::two) return has_part2(bench.puzzle()) ? "stuck corners" : "open edges have no corners";
    return bench.question().steps < 1'000'000'000 ? "after " + counted(bench.question().steps, "step")
                                                  : "after the last step";
  }
  if (part == Part::one) return "from " + name_of(bench.question().entry);
  const auto& ranking = bench.answers().ranking();
  if (!ranking) return "the best entry";
  const auto& best = ranking->best_entries();
  return fmt::format("from {}{}", name_of(best.front()),
                     best.size() > 1 ? fmt::format(" and {} more", best.size() - 1) : "");
}

/// An answer on a card that plays its part when clicked.
void draw_answer(App& app, Part part) {
  const std::string name = fmt::format("Part {}", static_cast<int>(part));
  const auto& answer = app.bench.answers().of(part);
  const bool exists = part == Part::one || has_part2(app.bench.puzzle());
  const bool is_shown =
      app.bench.shown_part() == part && (app.bench.kind() == Kind::lights || part == Part::two ||
                                         app.bench.beams().entry() == app.bench.question().entry);
  const scene::Colour ink =
      app.bench.kind() == Kind::lights && part == Part::two ? theme().stuck : theme().accent;
  const ImVec2 start = ImGui::GetCursorPos();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size = {ImGui::GetContentRegionAvail().x, px(68)};
  const float copy_width = px(38);

  if (ImGui::InvisibleButton(name.c_str(), {size.x - copy_width, size.y}) && exists)
    app.bench.show_part(part);
  name_item(name);
  const float lift = exists && ImGui::IsItemHovered() ? 1.0F : 0.6F;
  if (exists) tooltip("Play " + name);
  ImDrawList& paint = *ImGui::GetWindowDrawList();
  const ImVec2 end = {corner.x + size.x, corner.y + size.y};
  paint.AddRectFilled(corner, end, packed(glm::mix(theme().panel, theme().control, lift)), px(8));
  if (is_shown) paint.AddRect(corner, end, packed(ink, 0.55F), px(8), 0, px(1));

  ImGui::SetCursorPos({start.x + px(12), start.y + px(8)});
  caption(fmt::format("{} · {}", name, about_part(app.bench, part)));
  const std::string value = answer                                             ? app.spoiler(answer->value)
                            : exists && app.bench.answers().worker().is_busy() ? "…"
                                                                               : "–";
  const bool is_long = count_characters(value) > 10;
  ImGui::SetCursorPos({start.x + px(11), start.y + px(is_long ? 29 : 24)});
  text(value, is_long ? Font::long_answer : Font::answer,
       !answer    ? theme().muted
       : is_shown ? ink
                  : theme().text);

  if (answer && !app.settings.hide_answers) {
    ImGui::SetCursorPos({start.x + size.x - copy_width + px(2), start.y + px(31)});
    if (icon_button(icon::copy, "Copy " + name, "Copy this answer"))
      app.copy(std::to_string(answer->value), "the answer to " + name);
  }
  ImGui::SetCursorPos(start);
  ImGui::Dummy(size);
}

std::vector<workbench::Activity> activities_of(App& app) {
  auto all = app.files.activities();
  for (auto& activity : app.bench.activities()) all.push_back(std::move(activity));
  if (workbench::Worker& worker = app.exporter.worker(); worker.is_busy())
    all.push_back({"Exporting", worker.progress(), [&worker] { worker.cancel(); }});
  return all;
}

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

void draw_tabs(App& app, float room_below) {
  const bool is_floor = app.bench.kind() == Kind::beams;
  auto chosen = static_cast<std::size_t>(app.tab);
  ImGui::Dummy({0, 0});
  if (segments(std::array<std::string, 3>{is_floor ? "Entries" : "Run", "Edit", "Check"}, chosen))
    app.tab = static_cast<Tab>(chosen);
  ImGui::BeginChild(ImGui::GetID(&app) + static_cast<ImGuiID>(chosen), {0, -room_below});
  switch (app.tab) {
    case Tab::run: is_floor ? draw_entries_tab(app) : draw_lights_tab(app); break;
    case Tab::edit: draw_edit_tab(app); break;
    case Tab::check: draw_check_tab(app); break;
  }
  ImGui::EndChild();
}

}  // namespace

void draw_side_panel(App& app, const scene::Rect& place) {
  begin_region("side", place, {px(14), px(10)});
  draw_title(app.bench);
  draw_answer(app, Part::one);
  draw_answer(app, Part::two);
  const workbench::Answers& answers = app.bench.answers();
  if (!answers.of(Part::one) && !answers.worker().is_busy() && button("Solve", Emphasis::primary, -1))
    app.bench.solve_again();

  const auto activities = activities_of(app);
  draw_tabs(app, static_cast<float>(activities.size()) * ImGui::GetFrameHeightWithSpacing());
  for (const auto& activity : activities) draw_activity(activity);
  ImGui::End();
}

}  // namespace gridlight::ui
