#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "ui/commands.hpp"
#include "ui/fields.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

void change_setup(App& app, auto change) {
  app.attempt([&] {
    lights::Setup setup = std::get<lights::Setup>(app.bench.puzzle());
    change(setup);
    app.bench.edit(std::move(setup));
  });
}

void draw_rule(App& app, lights::Rule rule) {
  const std::string name = name_of(rule);
  field_label("Rule");
  if (const auto typed = text_field("Rule", name))
    change_setup(app, [&](lights::Setup& setup) { setup.rule = lights::parse_rule(*typed); });
  tooltip("The numbers of neighbours with which a light is Born, and with which it Survives");

  const auto* const known = std::ranges::find(lights::rule_presets, name, &lights::RulePreset::rule);
  field_label("");
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  inventory().items.insert_or_assign(
      "Named rules", scene::Rect{to_vec(corner), to_vec(corner) + scene::Vec(ImGui::GetFrameHeight())});
  if (!ImGui::BeginCombo("##presets",
                         std::string(known != lights::rule_presets.end() ? known->name : "Your own").c_str()))
    return;
  for (const lights::RulePreset& preset : lights::rule_presets) {
    if (ImGui::Selectable(std::string(preset.name).c_str(), &preset == known))
      change_setup(app, [&](lights::Setup& setup) { setup.rule = lights::parse_rule(preset.rule); });
    name_item(preset.name);
  }
  ImGui::EndCombo();
}

void draw_switch(App& app, std::string_view label) {
  const Command& wanted = command(label);
  bool ticked = wanted.is_ticked(app);
  ImGui::BeginDisabled(!wanted.is_enabled(app));
  if (checkbox(wanted.label, ticked)) run_command(wanted, app);
  ImGui::EndDisabled();
}

void draw_history(const App& app) {
  const Part part = app.bench.shown_part();
  if (const auto& curve = app.bench.answers().curve(part))
    caption(
        fmt::format("Peaks at {} on, at step {}.", app.spoiler(curve->peak), with_commas(curve->peak_step)));
  const auto& answer = app.bench.answers().of(part);
  if (!answer || !app.bench.answers().knows_cycles()) return;
  const auto& cycle = answer->cycle;
  caption(cycle ? fmt::format("Settles at step {}, with period {}.", with_commas(cycle->step),
                              with_commas(cycle->period))
                : "Not seen to settle within these steps.");
}

}  // namespace

void draw_lights_tab(App& app) {
  const lights::Rule rule = std::get<lights::Setup>(app.bench.puzzle()).rule;
  auto edges = static_cast<std::size_t>(std::get<lights::Setup>(app.bench.puzzle()).edges);
  Question question = app.bench.question();
  field_label("Steps");
  question.steps = number_field("Steps", question.steps, 0, max_steps).value_or(question.steps);
  app.bench.set_question(question);
  draw_rule(app, rule);
  field_label("Edges");
  if (segments(std::array<std::string, 3>{"Dead", "Wrap", "Open"}, edges))
    change_setup(app, [&](lights::Setup& setup) { setup.edges = lights::all_edges[edges]; });

  ImGui::Dummy({0, 0});
  draw_switch(app, "Stuck corners");
  draw_switch(app, "Mark what the corners change");
  if (app.bench.marks_changed_lights()) {
    text("Crossed: on only with stuck corners", Font::small, theme().extra);
    text("Framed: on only without", Font::small, theme().highlight);
  }
  ImGui::Separator();
  draw_history(app);
}

}  // namespace gridlight::ui
