#include <limits>

#include "base/text.hpp"
#include "ui/commands.hpp"
#include "ui/fields.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "workbench/examples.hpp"

namespace gridlight::ui {
namespace {

using Subject = CheckForm::Subject;

/// Nothing stands for both, which a single number cannot be.
std::optional<Part> choose_part(App& app) {
  CheckForm& form = app.forms.check;
  const bool allows_both = form.subject != Subject::answer;
  const std::size_t first = allows_both ? 0 : 1;
  if (!has_part2(app.bench.puzzle())) return Part::one;
  constexpr std::array<std::optional<Part>, 3> parts = {std::nullopt, Part::one, Part::two};
  const std::array<std::string, 3> labels = {"Both parts", "For Part 1", "For Part 2"};
  std::size_t chosen = form.part ? static_cast<std::size_t>(*form.part) - first : 0;
  if (segments(std::span(labels).subspan(first), chosen)) form.part = parts[first + chosen];
  return parts[first + chosen];
}

void ask_for_program(App& app) {
  CheckForm& form = app.forms.check;
  const bool is_beams = kind_of(app.bench.puzzle()) == Kind::beams;
  field_label("Command");
  bool is_started =
      line_field("Command line", form.command, is_beams ? "python3 day16.py" : "python3 day18.py");

  const std::string likely_folder = printable(app.program.likely_folder().string());
  field_label("Folder");
  ImGui::SetNextItemWidth(-px(32));
  is_started |= line_field("Program's folder", form.folder, likely_folder);
  tooltip("Your program runs in a copy of " + (form.folder.empty() ? likely_folder : form.folder));
  ImGui::SameLine(0, px(3));
  if (icon_button(icon::folder, "Choose the folder", "Choose the folder"))
    app.prompts.ask_for_folder(
        "Open the folder of your program", form.folder.empty() ? likely_folder : form.folder,
        [&form](const std::filesystem::path& folder) { form.folder = folder.string(); });

  choose_part(app);
  const float row = ImGui::GetCursorPosY();
  ImGui::SetCursorPosY(row + px(4));
  checkbox("Thorough", form.is_thorough);
  tooltip("After a right answer, goes on to find the bugs that your input hides");
  ImGui::SameLine();
  ImGui::SetCursorPosY(row);
  if (app.program.is_running()) {
    if (button("Stop", Emphasis::none, -1)) app.program.clear();
  } else {
    const bool has_run = !std::holds_alternative<std::monostate>(app.program.result());
    is_started |= button(has_run ? "Run again" : "Run my program", Emphasis::primary, -1);
    tooltip(command(CommandId::run_program).shortcut());
  }
  if (is_started) perform(command(CommandId::run_program), app);
}

void ask_for_answer(App& app) {
  std::string& answer = app.forms.check.answer;
  const Part part = choose_part(app).value();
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
}

void ask_for_output(App& app) {
  const std::optional<Part> part = choose_part(app);
  if (!button("Paste my debug output", Emphasis::primary, -1)) return;
  app.notices.attempt([&] {
    app.desktop.paste([&bench = app.bench, part](std::string output) {
      bench.checker().check_output(bench.puzzle(), bench.question(), part, std::move(output));
    });
  });
}

}  // namespace

void draw_check_tab(App& app) {
  if (is_example(app.bench.document().origin()))
    text("This is an example. Ctrl+O opens your input.", Font::small, theme().highlight);
  Subject& subject = app.forms.check.subject;
  auto chosen = static_cast<std::size_t>(subject);
  if (segments(std::array<std::string, 3>{"Program", "Answer", "Output"}, chosen))
    subject = static_cast<Subject>(chosen);
  switch (subject) {
    case Subject::program: ask_for_program(app); break;
    case Subject::answer: ask_for_answer(app); break;
    case Subject::output: ask_for_output(app); break;
  }
  subject == Subject::program ? draw_program_result(app) : draw_checker_result(app);
}

}  // namespace gridlight::ui
