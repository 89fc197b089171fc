#include "ui/app.hpp"

#include <fmt/core.h>

#include "scene/legend.hpp"
#include "ui/focus.hpp"

namespace gridlight::ui {

namespace fs = std::filesystem;

constexpr const char* stop_export_title = "Stop the export?";

App::App(const workbench::Host& event_loop)
    : Workspace(event_loop, platform::config_folder(), platform::state_folder()), exporter(host, notices) {}

void App::show_welcome() {
  shows_grid_alone = false;
  welcome = {bench.document().id()};
}

void App::show_tab(Tab wanted) {
  shows_grid_alone = false;
  welcome.reset();
  tab = wanted;
}

std::vector<workbench::Activity> App::all_activities() {
  std::vector<workbench::Activity> all = activities();
  exporter.list_activities(all);
  return all;
}

std::string App::spoiler(std::uint64_t number) const { return scene::spoiler(number, hides_answers()); }

Export App::final_frame() const {
  return {bench.source(),
          {.caption = !hides_answers(),
           .name = bench.shown().origin().remarks.name,
           .theme = &scene::theme_named(settings.values().theme)},
          bench.shown().work().suggested_path(".png")};
}

void App::export_picture(const Export& picture) {
  const std::string_view ending = ending_of(picture.options.medium);
  prompts.ask_where_to_write(picture.options.is_film() ? "Export a film" : "Export a picture",
                             fs::path(picture.path).replace_extension(ending),
                             [this, named = picture](const fs::path& path) mutable {
                               named.path = path;
                               named.options.medium = picture::medium_for(path);
                               exporter.start(named);
                             });
}

void App::run_program() {
  CheckForm& form = forms.check;
  show_tab(Tab::check);
  form.subject = CheckForm::Subject::program;
  const std::vector<std::string> command = platform::words_of_command(form.command);
  if (command.empty()) {
    focus().move_to("Command line");
    throw Error("type the command that runs your program, such as python3 day16.py");
  }
  notices.dismiss();
  program.run(
      {.command = command,
       .folder = form.folder.empty() ? program.likely_folder() : platform::with_home_expanded(form.folder),
       .part = has_part2(bench.puzzle()) ? form.part : std::nullopt,
       .is_thorough = form.is_thorough});
}

void App::copy(const std::string& text, std::string_view what) {
  notices.attempt([&] {
    Desktop::copy(text);
    notices.show_news(fmt::format("Copied {}.", what));
  });
}

void App::ask_to_quit() {
  if (!exporter.is_exporting()) return quit();
  if (!prompts.empty()) return;
  prompts.ask({stop_export_title,
               "A picture is still being made.",
               {{"Stop and quit", [this] { quit(); }}, {"Cancel"}}});
}

bool App::update_welcome() {
  if (!welcome) return false;
  if (welcome->document_id == bench.document().id()) {
    const bool is_opening = !prompts.empty() || opener.is_busy() || saver.is_busy();
    if (!is_opening) welcome->leads_to_check = false;
    return false;
  }
  show_tab(welcome->leads_to_check ? Tab::check : tab);
  return true;
}

bool App::update_exports() {
  const auto* const prompt = prompts.current<workbench::ChoicePrompt>();
  const bool is_moot = prompt != nullptr && prompt->title == stop_export_title && !exporter.is_exporting();
  if (is_moot) prompts.choose(prompt->choices.size() - 1);
  return exporter.update() || is_moot;
}

bool App::update_desktop() {
  if (desktop.poll()) return true;
  const auto* const prompt = prompts.current<workbench::PathPrompt>();
  if (prompt == nullptr || desktop.has_file_dialog()) return false;
  const auto answer = [this](const std::optional<fs::path>& path) { prompts.choose_path(path); };
  if (!notices.attempt([&] { desktop.show_file_dialog(*prompt, answer); })) answer(std::nullopt);
  return true;
}

}  // namespace gridlight::ui
