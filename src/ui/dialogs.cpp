#include <algorithm>

#include "ui/focus.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

/// A dialog in the middle of the window, for as long as `is_wanted`.
void modal(const char* name, bool is_wanted, float width, auto contents) {
  if (is_wanted && !ImGui::IsPopupOpen(name)) ImGui::OpenPopup(name);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  width = std::min(width, screen.x - px(20));
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y - px(20)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(10));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(20), px(16)});
  const bool is_open = ImGui::BeginPopupModal(
      name, nullptr,
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleVar(3);
  if (!is_open) return;
  is_wanted ? contents() : ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void draw_choices(App& app, const workbench::ChoicePrompt& prompt) {
  text(prompt.title, Font::bold);
  text(prompt.text);
  std::vector<std::string> labels;
  labels.reserve(prompt.choices.size());
  for (const workbench::Choice& choice : prompt.choices) labels.push_back(choice.label);
  if (const auto choice = dialog_buttons(app, labels)) {
    app.dialog_key = SDLK_UNKNOWN;  // the next dialog is not to have it too
    focus().release();
    app.notices.attempt([&] { app.prompts.choose(*choice); });
  }
}

bool draw_comments(const App& app, const CommentsDialog& dialog) {
  text(dialog.title, Font::bold);
  constexpr std::size_t least_lines = 4;
  const auto lines = static_cast<float>(std::max(dialog.comments.size() + 1, least_lines));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(4)});
  ImGui::BeginChild("comments", {0, std::min(lines * ImGui::GetTextLineHeightWithSpacing(), px(400))});
  for (const std::string& comment : dialog.comments) text(comment);
  scroll_with_keys();
  ImGui::EndChild();
  ImGui::PopStyleVar();
  return !dialog_buttons(app, std::array<std::string, 1>{"Close"});
}

}  // namespace

std::optional<std::size_t> dialog_buttons(const App& app, std::span<const std::string> labels) {
  const auto width_of = [](const std::string& label) {
    return std::max(ImGui::CalcTextSize(label.c_str()).x + px(26), px(84));
  };
  float total = -ImGui::GetStyle().ItemSpacing.x;
  for (const std::string& label : labels) total += width_of(label) + ImGui::GetStyle().ItemSpacing.x;
  ImGui::Dummy({0, px(2)});
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - total);

  std::optional<std::size_t> choice;
  for (std::size_t i = labels.size(); i-- > 0;) {
    if (button(labels[i], i == 0 ? Emphasis::primary : Emphasis::none, width_of(labels[i]))) choice = i;
    if (i > 0) ImGui::SameLine();
  }
  if (app.dialog_key == SDLK_RETURN) return 0;
  if (app.dialog_key == SDLK_ESCAPE) return labels.size() - 1;
  return choice;
}

void draw_prompt(App& app) {
  const auto* const prompt = app.prompts.current<workbench::ChoicePrompt>();
  modal("prompt", prompt != nullptr, px(440), [&] { draw_choices(app, *prompt); });
}

void draw_dialog(App& app, render::Renderer& renderer) {
  const auto draw = [&](const char* name, auto* form, float width, auto contents) {
    // A prompt comes first, and the dialog that it covers waits.
    modal(name, form != nullptr && app.prompts.empty(), width, [&] {
      if (!contents(*form)) app.dialog = {};
    });
  };
  draw("keys", std::get_if<KeysDialog>(&app.dialog), px(780),
       [&](KeysDialog) { return draw_keys_dialog(app); });
  draw("comments", std::get_if<CommentsDialog>(&app.dialog), px(640),
       [&](const CommentsDialog& dialog) { return draw_comments(app, dialog); });
  draw("new", std::get_if<NewGridForm>(&app.dialog), px(360),
       [&](NewGridForm& form) { return draw_new_grid_dialog(app, form); });
  draw("export", std::get_if<ExportForm>(&app.dialog), px(760),
       [&](ExportForm& form) { return draw_export_dialog(app, form, renderer); });
}

}  // namespace gridlight::ui
