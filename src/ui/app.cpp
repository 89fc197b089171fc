#include "ui/app.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace gridlight::ui {

namespace fs = std::filesystem;

App::App(const workbench::Host& event_loop)
    : Workspace(event_loop, platform::config_folder(), platform::state_folder()), exporter(host, notices) {}

std::string App::spoiler(std::uint64_t number) const {
  return hides_answers() ? "••••" : with_commas(number);
}

Export App::final_frame() const {
  return {bench.source(),
          {.caption = !hides_answers(), .theme = &scene::theme_named(settings.values().theme)},
          bench.shown().work().suggested_path(".png")};
}

void App::export_picture(const Export& picture) {
  const bool is_gif = picture.options.medium == picture::Medium::gif;
  prompts.ask_where_to_write(is_gif ? "Export as GIF" : "Export as PNG",
                             fs::path(picture.path).replace_extension(is_gif ? ".gif" : ".png"),
                             [this, named = picture](const fs::path& path) mutable {
                               named.path = path;
                               named.options.medium = picture::medium_for(path);
                               exporter.start(named);
                             });
}

void App::run_program() {
  CheckForm& form = forms.check;
  tab = Tab::check;
  form.subject = CheckForm::Subject::program;
  const std::vector<std::string> command = platform::words_of_command(form.command);
  if (command.empty()) throw Error("type the command that runs your program, such as python3 day16.py");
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

bool App::update_desktop() {
  if (desktop.poll()) return true;
  const auto* const prompt = prompts.current<workbench::PathPrompt>();
  if (prompt == nullptr || desktop.has_file_dialog()) return false;
  const auto answer = [this](const std::optional<fs::path>& path) { prompts.choose_path(path); };
  if (!notices.attempt([&] { desktop.show_file_dialog(*prompt, answer); })) answer(std::nullopt);
  return true;
}

}  // namespace gridlight::ui
