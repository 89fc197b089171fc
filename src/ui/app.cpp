#include "ui/app.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "platform/process.hpp"
#include "workbench/examples.hpp"

namespace gridlight::ui {

namespace fs = std::filesystem;

App::App(const workbench::Host& host, workbench::Settings remembered)
    : settings(std::move(remembered)),
      bench(host, workbench::first_example()),
      files(host, bench, settings, platform::state_folder(),
            [this](const fs::path& suggestion, FileDialog::Chosen chosen) {
              ask_where(
                  bench.kind() == Kind::beams ? "Save the floor" : "Save the board as .txt, .rle or .cells",
                  suggestion, std::move(chosen));
            }),
      exporter(host, bench) {}

std::string App::spoiler(std::uint64_t number) const {
  return settings.hide_answers ? "••••" : with_commas(number);
}

picture::Options App::picture_options() const {
  picture::Options options = {.part = bench.shown_part(),
                              .caption = !settings.hide_answers,
                              .theme = &scene::theme_named(settings.theme)};
  if (bench.kind() == Kind::beams) options.entry = bench.beams().entry();
  return options;
}

void App::export_picture(const picture::Options& options) {
  const bool is_gif = options.medium == picture::Medium::gif;
  ask_where(is_gif ? "Export as GIF" : "Export as PNG", files.suggested_path(is_gif ? ".gif" : ".png"),
            [this, options, opening = bench.openings()](const fs::path& path) {
              if (opening != bench.openings())
                throw Error("another grid was opened meanwhile; export it again");
              picture::Options named = options;
              named.medium = picture::medium_for(path);
              exporter.start(named, path);
            });
}

void App::copy(const std::string& text, std::string_view what) {
  attempt([&] {
    Clipboard::copy(text);
    bench.notice = {workbench::Notice::Tone::news, fmt::format("Copied {}.", what)};
  });
}

void App::ask_where(const std::string& title, const fs::path& suggestion, FileDialog::Chosen chosen) {
  // The ending is left off because GTK would keep it after whatever is typed, as in "gun.rle.txt".
  const auto complete = [this, ending = suggestion.extension(), chosen = std::move(chosen)](fs::path path) {
    const std::string typed = lower_case(path.extension().string());
    const bool has_ending = typed.size() > 1 && is_letter(typed[1]);
    if (!has_ending) path += ending;
    if (std::error_code ignored; has_ending || !fs::exists(path, ignored)) return chosen(path);
    files.ask({"Replace the file?",
               fmt::format("{} is already there.", printable(path.filename().string())),
               {{"Replace it", [=] { chosen(path); }}, {"Cancel"}}});
  };
  const bool keeps_ending = suggestion.stem().has_extension();
  file_dialog.ask_to_save(title, keeps_ending ? suggestion : fs::path(suggestion).replace_extension(),
                          complete);
}

bool App::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const std::exception& exception) {
    bench.notice = workbench::error_notice(as_error(exception));
    return false;
  }
}

}  // namespace gridlight::ui
