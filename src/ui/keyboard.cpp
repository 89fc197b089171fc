#include "ui/keyboard.hpp"

#include <utility>

#include "ui/commands.hpp"
#include "ui/focus.hpp"

namespace gridlight::ui {
namespace {

/// Where each repeat of a held key is slow, they would pile up and go on long after it is let go.
bool is_overdue_repeat(const SDL_KeyboardEvent& key) {
  constexpr Uint32 most_milliseconds = 250;
  return key.repeat != 0 && SDL_GetTicks() - key.timestamp > most_milliseconds;
}

void escape(App& app) {
  auto* const beams = app.bench.as<BeamsBench>();
  const bool had_notice = app.notices.current().has_value();
  app.notices.dismiss();
  if (beams != nullptr) beams->trace(std::nullopt);
  app.welcome.reset();
  if (focus().release() || std::exchange(app.shows_grid_alone, false) || had_notice) return;
  if (beams != nullptr) beams->set_sweeping(false);
}

/// While text is typed, only the File menu and the function keys count.
bool works_while_typing(const Command& command, const Key& key) {
  return command.menu == Menu::file || (key.code >= SDLK_F1 && key.code <= SDLK_F12);
}

/// Says whether the key was a command's.
bool perform_key(const Key& key, bool is_repeat, App& app) {
  const Command* const wanted = command_for(key);
  if (wanted == nullptr || (focus().is_typing() && !works_while_typing(*wanted, key))) return false;
  if (is_repeat && !repeats(*wanted)) return true;
  const bool closes_menus = focus().is_in_list() && wanted == &command(CommandId::menus);
  close_popups();
  if (!closes_menus) perform(*wanted, app);
  return true;
}

}  // namespace

void Keyboard::take(const SDL_Event& event, App& app, ImguiLayer& imgui) {
  event.type == SDL_TEXTINPUT ? take_text(event, app, imgui) : take_key(event, app, imgui);
}

void Keyboard::take_key(SDL_Event event, App& app, ImguiLayer& imgui) {
  const Key key = key_of(event.key.keysym);
  event.key.keysym.sym = key.code;
  is_key_spent_ = false;
  if (event.type == SDL_KEYUP) return imgui.feed(event);
  if ((event.key.keysym.mod & (KMOD_ALT | KMOD_GUI)) != 0 || is_overdue_repeat(event.key)) return;

  const bool is_repeat = event.key.repeat != 0;
  if (focus().take_key(key, is_repeat)) {
    is_key_spent_ = true;
    // Where the pointer rests, it would open menus and notes against the keys.
    return imgui.forget_pointer();
  }
  imgui.feed(event);
  if (app.is_modal()) {
    if (!is_repeat) (focus().is_typing() ? app.field_key : app.dialog_key) = key.code;
  } else if (key.code == SDLK_ESCAPE) {
    if (!is_repeat) escape(app);
  } else {
    is_key_spent_ = perform_key(key, is_repeat, app);
    if (app.menu_to_open || command_for(key) == &command(CommandId::cursor)) imgui.forget_pointer();
  }
}

void Keyboard::take_text(const SDL_Event& event, App& app, ImguiLayer& imgui) const {
  if (is_key_spent_) return;
  if (focus().is_typing()) return imgui.feed(event);
  // Only their text tells these from a digit: French has '-' on the key of 6, and Swiss '+' on that of 1.
  const std::string_view typed = event.text.text;
  if (!app.is_modal() && (typed == "+" || typed == "-")) perform_key({typed.front()}, false, app);
}

}  // namespace gridlight::ui
