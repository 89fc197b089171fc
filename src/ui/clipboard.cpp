#include "ui/clipboard.hpp"

#include <SDL.h>
#include <gtk/gtk.h>

#include <utility>

#include "base/error.hpp"
#include "ui/gtk.hpp"

namespace gridlight::ui {

void Clipboard::check_length(std::int64_t bytes) {
  // SDL sends the text in one X11 request, and Xlib ends the program if that is over 16 MiB.
  if (bytes > 16'000'000)
    throw Error("the clipboard takes up to 16 million cells; save the grid as a file instead");
}

void Clipboard::copy(const std::string& text) {
  check_length(std::ssize(text));
  if (SDL_SetClipboardText(text.c_str()) != 0) throw Error(std::string("cannot copy: ") + SDL_GetError());
}

void Clipboard::paste(Pasted pasted) {
  // On X11 a long text comes in pieces, which SDL 2 takes for no text at all. On Wayland only SDL has the
  // focus that a paste needs.
  const bool is_x11 = std::string_view(SDL_GetCurrentVideoDriver()) == "x11";
  if (is_x11) start_gtk();
  pasted_ = std::move(pasted);
  answer_ = std::make_shared<Answer::element_type>();
  if (!is_x11) {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    *answer_ = text ? text.get() : "";
    return;
  }
  const auto receive = [](GtkClipboard* /*clipboard*/, const char* text, void* request) {
    const std::unique_ptr<Answer> answer(static_cast<Answer*>(request));
    **answer = text != nullptr ? text : "";
  };
  gtk_clipboard_request_text(gtk_clipboard_get(gdk_atom_intern("CLIPBOARD", FALSE)), receive,
                             new Answer(answer_));
}

bool Clipboard::pump() {
  if (!answer_ || !*answer_) return false;
  std::string text = std::move(**std::exchange(answer_, nullptr));
  if (text.empty()) throw Error("the clipboard holds no text; copy it again");
  std::exchange(pasted_, nullptr)(std::move(text));
  return true;
}

}  // namespace gridlight::ui
