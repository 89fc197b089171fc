#include "workbench/prompts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "base/text.hpp"

namespace gridlight::workbench {

namespace fs = std::filesystem;

void Prompts::ask_what_to_read(const std::string& title, const fs::path& folder, PathAction chosen) {
  queue_.emplace_back(PathPrompt{title, PathPrompt::Purpose::read, folder, std::move(chosen)});
}

void Prompts::ask_for_folder(const std::string& title, const fs::path& start, PathAction chosen) {
  queue_.emplace_back(PathPrompt{title, PathPrompt::Purpose::folder, start, std::move(chosen)});
}

void Prompts::ask_where_to_write(const std::string& title, const fs::path& suggestion, PathAction chosen) {
  const auto complete = [this, ending = suggestion.extension(), chosen = std::move(chosen)](fs::path path) {
    const std::string typed = path.extension().string();
    const bool has_ending = typed.size() > 1 && is_letter(typed[1]);
    if (!has_ending) path += ending;
    // The dialog has asked about replacing a file only under the name that was typed.
    if (std::error_code ignored; has_ending || !fs::exists(path, ignored)) return chosen(path);
    ask({"Replace the file?",
         fmt::format("{} is already there.", printable(path.filename().string())),
         {{"Replace it", [=] { chosen(path); }}, {"Cancel"}}});
  };
  // The ending is left off because a dialog would keep it after whatever is typed, as in "gun.rle.txt".
  const bool needs_ending = suggestion.stem().has_extension();
  queue_.emplace_back(PathPrompt{title, PathPrompt::Purpose::write,
                                 needs_ending ? suggestion : fs::path(suggestion).replace_extension(),
                                 complete});
}

void Prompts::choose(std::size_t choice) {
  assert(current<ChoicePrompt>() != nullptr);
  const Action action = current<ChoicePrompt>()->choices.at(choice).action;
  answer(action);
}

void Prompts::choose_path(const std::optional<fs::path>& path) {
  assert(current<PathPrompt>() != nullptr);
  answer([&path, chosen = current<PathPrompt>()->chosen] {
    if (path) chosen(*path);
  });
}

void Prompts::answer(const Action& action) {
  queue_.pop_front();
  const auto unrelated = std::ssize(queue_);
  action();
  // What the answer has led to comes first.
  std::rotate(queue_.begin(), queue_.begin() + unrelated, queue_.end());
}

}  // namespace gridlight::workbench
