#pragma once

#include "ui/app.hpp"
#include "ui/imgui_layer.hpp"

namespace gridlight::ui {

/// Gives each key to the first that has a use for it: the focus, a field, a dialog, or a command.
class Keyboard {
 public:
  /// Takes a key that went down or up, or the text that it made.
  void take(const SDL_Event& event, App& app, ImguiLayer& imgui);

 private:
  void take_key(SDL_Event event, App& app, ImguiLayer& imgui);
  void take_text(const SDL_Event& event, App& app, ImguiLayer& imgui) const;

  /// Whether the key that is down has done its work. Its text must then not reach a field that it has opened.
  bool is_key_spent_ = false;
};

}  // namespace gridlight::ui
