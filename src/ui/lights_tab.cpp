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
  app.notices.attempt([&] {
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
  std::vector<std::string> labels;
  labels.reserve(lights::rule_presets.size());
  for (const lights::RulePreset& preset : lights::rule_presets) labels.emplace_back(preset.name);
  const std::string shown(known != lights::rule_presets.end() ? known->name : "Your own");
  if (const auto picked = dropdown("Named rules", shown, labels))
    change_setup(app, [&](lights::Setup& setup) {
      setup.rule = lights::parse_rule(lights::rule_presets[*picked].rule);
    });
}

void draw_switch(App& app, CommandId id) {
  const Command& wanted = command(id);
  bool ticked = wanted.is_ticked(app);
  ImGui::BeginDisabled(!wanted.is_enabled(app));
  if (checkbox(wanted.label, ticked)) perform(wanted, app);
  ImGui::EndDisabled();
}

void draw_history(const App& app, const Answer& answer) {
  if (answer.curve)
    caption(fmt::format("Peaks at {} on, at step {}.", app.spoiler(answer.curve->peak),
                        with_commas(answer.curve->peak_step)));
  if (answer.cycle) {
    caption(fmt::format("Settles at step {}, with period {}.", with_commas(answer.cycle->step),
                        with_commas(answer.cycle->period)));
  } else if (answer.curve) {
    caption("Not seen to settle within these steps.");
  }
}

}  // namespace

void draw_run_tab(App& app, LightsBench& bench) {
  field_label("Steps");
  if (const auto steps = number_field("Steps", bench.question().steps, 0, max_steps)) bench.set_steps(*steps);
  draw_rule(app, bench.setup().rule);
  auto edges = static_cast<std::size_t>(bench.setup().edges);
  field_label("Edges");
  if (segments(std::array<std::string, 3>{"Dead", "Wrap", "Open"}, edges))
    change_setup(app, [&](lights::Setup& setup) { setup.edges = lights::all_edges[edges]; });

  ImGui::Dummy({0, 0});
  draw_switch(app, CommandId::stuck_corners);
  draw_colouring_choice(app);
  draw_legend(app);
  ImGui::Separator();
  if (const auto& answer = bench.solution().of(bench.shown_part())) draw_history(app, *answer);
}

}  // namespace gridlight::ui
