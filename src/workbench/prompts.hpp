#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace gridlight::workbench {

using Action = std::function<void()>;
using PathAction = std::function<void(const std::filesystem::path&)>;

struct Choice {
  std::string label;
  Action action = [] {};
};

/// The first choice is the default, and the last is what Escape means.
struct ChoicePrompt {
  std::string title;
  std::string text;
  std::vector<Choice> choices;
};

/// For the desktop's file dialog.
struct PathPrompt {
  enum class Purpose { read, write, folder };

  std::string title;
  Purpose purpose;
  std::filesystem::path start;  ///< a folder, or the file to write
  PathAction chosen;
};

/// What the user is still to be asked, one prompt at a time. An action holds the values that it acts on,
/// since the open document may be another by the time that it is chosen.
class Prompts {
 public:
  void ask(ChoicePrompt prompt) { queue_.emplace_back(std::move(prompt)); }
  void ask_what_to_read(const std::string& title, const std::filesystem::path& folder, PathAction chosen);
  void ask_for_folder(const std::string& title, const std::filesystem::path& start, PathAction chosen);
  /// A name that is typed without an ending gets the suggestion's.
  void ask_where_to_write(const std::string& title, const std::filesystem::path& suggestion,
                          PathAction chosen);

  bool empty() const { return queue_.empty(); }

  /// The prompt whose turn it is, if it is of this type.
  template <class Prompt>
  const Prompt* current() const {
    return empty() ? nullptr : std::get_if<Prompt>(&queue_.front());
  }

  void choose(std::size_t choice);
  /// Nothing if the dialog was cancelled.
  void choose_path(const std::optional<std::filesystem::path>& path);

 private:
  void answer(const Action& action);

  std::deque<std::variant<ChoicePrompt, PathPrompt>> queue_;
};

}  // namespace gridlight::workbench
