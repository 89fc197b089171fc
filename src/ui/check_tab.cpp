#include <fmt/core.h>

#include <limits>
#include <memory>

#include "base/text.hpp"
#include "ui/fields.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

void draw_questions(App& app) {
  std::size_t& part_index = app.forms.check.part_index;
  std::string& answer = app.forms.check.answer;
  if (has_part2(app.bench.puzzle())) {
    segments(std::array<std::string, 2>{"For Part 1", "For Part 2"}, part_index);
  } else {
    part_index = 0;
  }
  const Part part = part_index == 0 ? Part::one : Part::two;

  ImGui::SetNextItemWidth(-px(86));
  const auto typed = text_field("Your answer", answer, "Your answer");
  answer = typed.value_or(answer);
  ImGui::SameLine();
  if ((button("Diagnose", Emphasis::primary, -1) || typed) && !answer.empty()) {
    app.notices.attempt([&] {
      const auto number = parse_count(answer);
      if (!number || *number > std::numeric_limits<std::int64_t>::max())
        throw Error("type your answer as a whole number");
      app.bench.checker().check_answer(app.bench.puzzle(), app.bench.question(), part,
                                       static_cast<std::int64_t>(*number));
    });
  }
  if (button("Paste my debug output", Emphasis::none, -1))
    app.notices.attempt([&] {
      app.desktop.paste([&bench = app.bench, part](std::string output) {
        bench.checker().check_output(bench.puzzle(), bench.question(), part, std::move(output));
      });
    });
}

void draw_finding(App& app, const check::Finding& finding, std::size_t index) {
  ImGui::Separator();
  text(finding.variant.empty() ? finding.title : fmt::format("{} ({})", finding.title, finding.variant),
       Font::bold);
  text(finding.explanation, Font::small);
  const bool is_played = app.bench.checker().played_finding() == index;
  ImGui::PushID(static_cast<int>(index));
  if (button("Play the faulty run", is_played ? Emphasis::selected : Emphasis::none, -1))
    app.bench.visit([&](auto& bench) { bench.play_faulty_run(index); });
  caption(fmt::format("To confirm it, try this grid. {} is {}, and this mistake gives {}.",
                      finding.tiny_question, finding.tiny_right, finding.tiny_faulty));
  if (icon_button(icon::copy, "Copy the tiny grid", "Copy this grid"))
    app.copy(finding.tiny_grid, "the tiny grid");
  ImGui::SameLine();
  monospaced(finding.tiny_grid, theme().text);
  ImGui::PopID();
}

void draw_verdict(App& app, const auto& result) {
  text(verdict(result, app.hides_answers()), Font::regular, result.correct ? theme().stuck : theme().accent);
  const std::string unusual =
      departures(app.bench.puzzle(), app.bench.question(), app.bench.checker().part());
  if (!unusual.empty())
    text("This verdict is for " + unusual + ", unlike the puzzle.", Font::regular, theme().highlight);
  for (const std::string& note : result.notes) caption(note);
}

}  // namespace

void draw_check_tab(App& app) {
  draw_questions(app);
  workbench::Checker& checker = app.bench.checker();
  if (const auto* error = std::get_if<Error>(&checker.result())) {
    text(workbench::error_notice(*error).text, Font::regular, theme().danger);
    if (error->place()) excerpt(*error->place(), ImGui::GetContentRegionAvail().x);
  } else if (const auto* diagnosis = std::get_if<check::Diagnosis>(&checker.result())) {
    draw_verdict(app, *diagnosis);
  } else if (const auto* comparison = checker.comparison()) {
    draw_verdict(app, *comparison);
    if (!comparison->correct) text(comparison->reason);
  } else if (!checker.worker().is_busy()) {
    caption(
        "Was your answer rejected? Type it, and Gridlight runs the known mistakes on this grid to see which "
        "gives your number. Or copy the grids that your program printed, and paste them to find where it "
        "first goes wrong.");
  }
  if (checker.marks() != scene::CheckMarks{}) {
    text("Framed: missing in yours", Font::small, theme().highlight);
    text("Crossed: one too many", Font::small, theme().extra);
  }
  for (std::size_t i = 0; i < checker.findings().size(); ++i) draw_finding(app, checker.findings()[i], i);
  if (!std::holds_alternative<std::monostate>(checker.result()) && button("Clear", Emphasis::none, -1))
    checker.clear();
}

}  // namespace gridlight::ui
