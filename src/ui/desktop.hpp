// What the window needs from the desktop beside SDL. Nothing here blocks: answers come through poll().
#pragma once

#include <SDL.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "workbench/prompts.hpp"

namespace gridlight::ui {

class Desktop {
 public:
  /// Gets nothing if the dialog was cancelled.
  using PathChosen = std::function<void(const std::optional<std::filesystem::path>&)>;
  using Pasted = std::function<void(std::string)>;

  Desktop();
  ~Desktop();

  /// The scale that the desktop asks of programs, if it does not scale their windows itself.
  static float scale(SDL_Window* window);

  void show_file_dialog(const workbench::PathPrompt& prompt, PathChosen chosen);
  bool has_file_dialog() const;

  static std::size_t most_copied_bytes();
  static void copy(const std::string& text);
  void paste(Pasted pasted);
  bool awaits_paste() const;

  /// Calls back with an answer that has come, and says whether one had.
  bool poll();

 private:
  struct Requests;
  std::unique_ptr<Requests> requests_;
};

}  // namespace gridlight::ui
