#include <fmt/core.h>

#include "check/program/report.hpp"
#include "formats/write.hpp"
#include "ui/commands.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

void draw_error(const Error& error) {
  text(workbench::error_notice(error).text, Font::regular, theme().danger);
  if (error.place()) excerpt(*error.place(), ImGui::GetContentRegionAvail().x);
}

void draw_verdict(const std::string& verdict, bool is_correct, const std::string& unusual) {
  text(verdict, Font::regular, is_correct ? theme().stuck : theme().accent);
  if (!unusual.empty())
    text("This verdict is for " + unusual + ", unlike the puzzle.", Font::regular, theme().highlight);
}

void explain_marks(App& app) {
  if (!app.bench.view().difference || app.bench.checker().marks() == scene::CheckMarks{}) return;
  text("Framed: missing in yours", Font::small, theme().highlight);
  text("Crossed: one too many", Font::small, theme().extra);
}

void draw_tiny(App& app, const check::Tiny& tiny) {
  constexpr int most_drawn_side = 24;
  caption(how_to_confirm(tiny));
  const std::string rows = formats::to_text(tiny.grid);
  if (icon_button(icon::copy, "Copy the tiny grid", "Copy this grid")) app.copy(rows, "the tiny grid");
  ImGui::SameLine();
  const Size size = size_of(tiny.grid);
  size.longer_side() <= most_drawn_side ? monospaced(rows, theme().text)
                                        : caption(fmt::format("{} × {}", size.width, size.height));
}

void draw_cause(const check::Finding& finding) {
  ImGui::Separator();
  text(finding.title, Font::bold);
  if (!finding.variant.empty()) text(check::sentence_of(finding.variant));
  text(finding.explanation, Font::small);
  if (finding.certainty == check::Certainty::weak) caption(check::why_weak);
}

/// With a button that plays it on the grid that is shown, and a tiny grid to confirm it.
void draw_finding(App& app, const check::Finding& finding, Part part) {
  draw_cause(finding);
  const check::Finding* const played = app.bench.checker().played();
  const bool is_played = played != nullptr && played->id == finding.id;
  ImGui::PushID(finding.id.c_str());
  if (finding.fault && button("Play the faulty run", is_played ? Emphasis::selected : Emphasis::none, -1))
    app.bench.visit([&](auto& bench) { bench.play_faulty_run(finding, part); });
  if (finding.tiny) draw_tiny(app, *finding.tiny);
  ImGui::PopID();
}

void draw_investigation(App& app, const check::Investigation& found) {
  const bool hint = app.hides_answers();
  draw_verdict(verdict(found, hint), found.is_correct(),
               departures(found.on_input.grid, app.program.question(), found.part));
  if (found.counterexample) {
    const bool is_open = app.bench.shows_failing_grid();
    if (button("Open the failing grid", is_open ? Emphasis::selected : Emphasis::primary, -1))
      app.program.open_failing_grid();
    text(results_of_counterexample(found, hint));
  }
  explain_marks(app);
  for (const check::Finding& finding : found.findings)
    found.counterexample ? draw_cause(finding) : draw_finding(app, finding, found.part);
  for (const std::string& line : advice(found, hint)) text(line, Font::small);
  if (const std::string quoted = quotation(found, hint); !quoted.empty()) caption(quoted);
  for (const std::string& note : found.notes) caption(check::sentence_of(note));
}

}  // namespace

void draw_program_result(App& app) {
  if (app.program.is_running()) {
    caption(app.program.status());
  } else if (const auto* error = std::get_if<Error>(&app.program.result())) {
    draw_error(*error);
  } else if (const auto* found = app.program.investigation()) {
    draw_investigation(app, *found);
  } else {
    caption(
        "Gridlight runs your solver as it is, on this grid and then on small ones, to find out why it is "
        "wrong. "
        "It runs in a copy of its folder, so your files are not changed.");
  }
}

void draw_way_back(App& app, const scene::Rect& place) {
  if (!app.bench.shows_failing_grid()) return;
  ImGui::SetNextWindowPos(to_imgui(place.min));
  ImGui::Begin("way back", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
  const Command& back = command(CommandId::back_to_input);
  if (button(back.label)) perform(back, app);
  tooltip(back.shortcut());
  ImGui::End();
}

void draw_checker_result(App& app) {
  workbench::Checker& checker = app.bench.checker();
  const auto draw_outcome = [&](const auto& result) {
    draw_verdict(verdict(result, app.hides_answers()), result.correct,
                 departures(app.bench.puzzle(), app.bench.question(), checker.part()));
    for (const std::string& note : result.notes) caption(check::sentence_of(note));
  };
  if (const auto* error = std::get_if<Error>(&checker.result())) {
    draw_error(*error);
  } else if (const auto* diagnosis = std::get_if<check::Diagnosis>(&checker.result())) {
    draw_outcome(*diagnosis);
  } else if (const auto* comparison = checker.comparison()) {
    draw_outcome(*comparison);
    if (!comparison->correct) text(comparison->reason);
    if (!comparison->in_common.empty() && !app.hides_answers()) text(comparison->in_common);
  } else if (!checker.worker().is_busy()) {
    caption(
        app.forms.check.subject == CheckForm::Subject::answer
            ? "Was your answer rejected? Type it, and Gridlight runs the known mistakes on this grid to see "
              "which gives your number."
            : "Copy the grids that your program printed, and paste them to find where it first goes wrong.");
  }
  explain_marks(app);
  for (const check::Finding& finding : checker.findings()) draw_finding(app, finding, checker.part());
  if (!std::holds_alternative<std::monostate>(checker.result()) && button("Clear", Emphasis::none, -1))
    checker.clear();
}

}  // namespace gridlight::ui
