#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "ui/focus.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

/// The entries' numbers in the table's order. Sorting is left out of frames in which nothing has changed.
const std::vector<int>& sorted_entries(EntriesForm& form,
                                       const std::shared_ptr<const scene::Ranking>& ranking) {
  std::vector<int>& order = form.order;
  ImGuiTableSortSpecs& sorting = *ImGui::TableGetSortSpecs();
  if (!std::exchange(sorting.SpecsDirty, false) && form.sorted_for.lock() == ranking) return order;
  form.sorted_for = ranking;
  const std::vector<std::uint32_t>& scores = ranking->scores().by_entry;
  order.resize(scores.size());
  std::iota(order.begin(), order.end(), 0);
  const bool by_score = sorting.Specs->ColumnIndex == 1;
  const std::int64_t sign = sorting.Specs->SortDirection == ImGuiSortDirection_Ascending ? 1 : -1;
  std::ranges::stable_sort(order, {},
                           [&](int number) { return sign * (by_score ? scores[number] : number); });
  return order;
}

void draw_row(App& app, BeamsBench& bench, const scene::Ranking& ranking, beams::Entry entry) {
  const std::string name = name_of(entry);
  ImGui::TableNextColumn();
  if (ImGui::Selectable(name.c_str(), entry == bench.entry(), ImGuiSelectableFlags_SpanAllColumns))
    bench.fire(entry);
  name_item(name);
  if (ImGui::IsItemHovered()) app.entry_in_table = entry;

  ImGui::TableNextColumn();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float rank = ranking.rank_of(entry);
  ImGui::GetWindowDrawList()->AddRectFilled({corner.x, corner.y + px(4)},
                                            {corner.x + px(9), corner.y + px(13)},
                                            packed(theme().score_colour(rank)), px(2));
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(16));
  text(app.spoiler(ranking.scores().of(entry)));
  if (rank < 1) return;
  ImGui::SameLine();
  ImGui::TextColored(to_imgui(theme().accent), ranking.best_entries().size() > 1 ? "tie" : "best");
}

void draw_header(int column, const char* name) {
  ImGui::TableNextColumn();
  ImGui::TableHeader(name);
  name_item(name);
  if (!focus().offer(name, last_item().grown(-px(2))).is_pressed) return;
  const ImGuiTableColumnSortSpecs& sorted = *ImGui::TableGetSortSpecs()->Specs;
  sort_by_column(column, sorted.ColumnIndex == column ? sorted.SortDirection != ImGuiSortDirection_Ascending
                                                      : column == 0);
}

/// All rows are one stop for the focus, since there may be thousands and only those in sight are drawn.
void take_keys(App& app, BeamsBench& bench, const std::vector<int>& order) {
  static constexpr std::array<SDL_Keycode, 8> keys = {SDLK_UP,   SDLK_DOWN, SDLK_PAGEUP, SDLK_PAGEDOWN,
                                                      SDLK_HOME, SDLK_END,  SDLK_RETURN, SDLK_SPACE};
  const float height = ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().CellPadding.y;
  const scene::Vec corner = to_vec(ImGui::GetWindowPos());
  const scene::Rect rows = {corner + scene::Vec(0, height), corner + to_vec(ImGui::GetWindowSize())};
  const Focus::Input input = focus().offer("Rows", rows, Focus::Role::area, keys);
  if (!input.has_focus) return;

  int& row = app.forms.entries.row;
  const int page = static_cast<int>(rows.size().y / height);
  const int last = static_cast<int>(order.size()) - 1;
  switch (input.key.code) {
    case SDLK_PAGEUP: row -= page; break;
    case SDLK_PAGEDOWN: row += page; break;
    case SDLK_HOME: row = 0; break;
    case SDLK_END: row = last; break;
    default: row += way_of(input.key).y;
  }
  row = std::clamp(row, 0, last);
  app.entry_in_table = beams::entry_numbered(order[row], bench.ranking()->scores().floor);
  if (input.key.is_enter() || input.key.code == SDLK_SPACE) bench.fire(*app.entry_in_table);

  const float top = static_cast<float>(row) * height;
  const float scroll =
      std::min(std::max(ImGui::GetScrollY(), top + height - static_cast<float>(rows.size().y)), top);
  ImGui::SetScrollY(scroll);
  const scene::Vec start = rows.min + scene::Vec(0, top - scroll);
  ImGui::PushClipRect(to_imgui(rows.min), to_imgui(rows.max), false);
  draw_focus_ring(
      scene::Rect{start, start + scene::Vec(rows.size().x - ImGui::GetStyle().ScrollbarSize, height)}.grown(
          -px(2)));
  ImGui::PopClipRect();
}

void draw_table(App& app, BeamsBench& bench) {
  const auto& ranking = bench.ranking();
  if (!ImGui::BeginTable("entries", 2,
                         ImGuiTableFlags_Sortable | ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX,
                         {0, std::max(ImGui::GetContentRegionAvail().y, px(130))}))
    return;
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableSetupColumn("Entry", ImGuiTableColumnFlags_WidthStretch, 0.8F);
  ImGui::TableSetupColumn("Score",
                          ImGuiTableColumnFlags_WidthStretch | ImGuiTableColumnFlags_DefaultSort |
                              ImGuiTableColumnFlags_PreferSortDescending,
                          1);
  ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(theme().muted));
  draw_header(0, "Entry");
  draw_header(1, "Score");
  ImGui::PopStyleColor();

  const std::vector<int>& order = sorted_entries(app.forms.entries, ranking);
  take_keys(app, bench, order);
  ImGuiListClipper rows;
  for (rows.Begin(static_cast<int>(order.size())); rows.Step();)
    for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row)
      draw_row(app, bench, *ranking, beams::entry_numbered(order[row], ranking->scores().floor));
  ImGui::EndTable();
}

/// Pointing at a row changes the legend, which must not move that row from under the pointer.
void draw_steady_legend(App& app) {
  EntriesForm& form = app.forms.entries;
  const std::pair subject(app.bench.shown().id(), app.bench.colouring());
  if (std::exchange(form.legend_of, subject) != subject) form.legend_height = 0;
  const float top = ImGui::GetCursorPosY();
  draw_legend(app);
  form.legend_height = std::max(form.legend_height, ImGui::GetCursorPosY() - top);
  ImGui::SetCursorPosY(top + form.legend_height - ImGui::GetStyle().ItemSpacing.y);
  ImGui::Dummy({0, 0});
}

}  // namespace

void draw_run_tab(App& app, BeamsBench& bench) {
  const bool sweeping = bench.is_sweeping();
  ImGui::BeginDisabled(!bench.ranking());
  if (button(sweeping ? "End the sweep" : "Sweep all entries", sweeping ? Emphasis::selected : Emphasis::none,
             -1))
    bench.set_sweeping(!sweeping);
  tooltip("Try each entry in turn, with the best so far (W)");
  ImGui::EndDisabled();
  draw_colouring_choice(app);
  draw_steady_legend(app);
  if (bench.ranking()) draw_table(app, bench);
}

}  // namespace gridlight::ui
