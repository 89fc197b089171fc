#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

/// The entries' numbers in the table's order. Sorting is left out of frames in which nothing has changed.
const std::vector<int>& sorted_entries(EntriesForm& form,
                                       const std::shared_ptr<const scene::Ranking>& ranking) {
  auto& [sorted_for, order] = form;
  ImGuiTableSortSpecs& sorting = *ImGui::TableGetSortSpecs();
  if (!std::exchange(sorting.SpecsDirty, false) && sorted_for.lock() == ranking) return order;
  sorted_for = ranking;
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

void draw_table(App& app, BeamsBench& bench) {
  const auto& ranking = bench.ranking();
  if (!ImGui::BeginTable("entries", 2,
                         ImGuiTableFlags_Sortable | ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX))
    return;
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableSetupColumn("Entry", ImGuiTableColumnFlags_WidthStretch, 0.8F);
  ImGui::TableSetupColumn("Score",
                          ImGuiTableColumnFlags_WidthStretch | ImGuiTableColumnFlags_DefaultSort |
                              ImGuiTableColumnFlags_PreferSortDescending,
                          1);
  ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(theme().muted));
  for (const char* column : {"Entry", "Score"}) {
    ImGui::TableNextColumn();
    ImGui::TableHeader(column);
    name_item(column);
  }
  ImGui::PopStyleColor();

  const std::vector<int>& order = sorted_entries(app.forms.entries, ranking);
  ImGuiListClipper rows;
  for (rows.Begin(static_cast<int>(order.size())); rows.Step();)
    for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row)
      draw_row(app, bench, *ranking, beams::entry_numbered(order[row], ranking->scores().floor));
  ImGui::EndTable();
}

}  // namespace

void draw_run_tab(App& app, BeamsBench& bench) {
  draw_colouring_choice(app);
  draw_legend(app);
  if (!bench.ranking()) return;
  const bool sweeping = bench.is_sweeping();
  if (button(sweeping ? "End the sweep" : "Sweep all entries", sweeping ? Emphasis::selected : Emphasis::none,
             -1))
    bench.set_sweeping(!sweeping);
  tooltip("Try each entry in turn, with the best so far (W)");
  draw_table(app, bench);
}

}  // namespace gridlight::ui
