// GTK serves the file dialog and the clipboard. It starts when one of them is first used, since that takes a
// while.
#include <SDL.h>
#include <gtk/gtk.h>

#include <array>
#include <cassert>
#include <utility>

#include "base/error.hpp"
#include "ui/desktop.hpp"

namespace gridlight::ui {
namespace {

namespace fs = std::filesystem;

using GlibText = std::unique_ptr<char, decltype(&g_free)>;
/// Shared with GTK, which may answer a request that was given up.
using PastedText = std::shared_ptr<std::optional<std::string>>;

bool gtk_runs() { return gdk_display_get_default() != nullptr; }

void start_gtk() {
  if (gtk_runs()) return;
  // It may not change how numbers are printed.
  gtk_disable_setlocale();
  // Only the window's own display shares its clipboard. SDL and GTK both call them x11 and wayland.
  g_unsetenv("GDK_BACKEND");
  gdk_set_allowed_backends(SDL_GetCurrentVideoDriver());
  if (gtk_init_check(nullptr, nullptr) == FALSE)
    throw Error("GTK cannot start; drop a file on the window, or name it on the command line");
}

PastedText request_text() {
  // On X11 a long text comes in pieces, which SDL 2 takes for no text at all. On Wayland only SDL has the
  // focus that a paste needs.
  auto pasted = std::make_shared<PastedText::element_type>();
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    *pasted = text ? text.get() : "";
    return pasted;
  }
  start_gtk();
  const auto receive = [](GtkClipboard* /*clipboard*/, const char* text, void* request) {
    const std::unique_ptr<PastedText> answer(static_cast<PastedText*>(request));
    **answer = text != nullptr ? text : "";
  };
  gtk_clipboard_request_text(gtk_clipboard_get(gdk_atom_intern("CLIPBOARD", FALSE)), receive,
                             new PastedText(pasted));
  return pasted;
}

}  // namespace

struct Desktop::Requests {
  std::unique_ptr<void, decltype(&g_object_unref)> dialog{nullptr, g_object_unref};
  std::optional<int> response;
  PathChosen chosen;

  PastedText text;
  Pasted pasted;
};

Desktop::Desktop() : requests_(std::make_unique<Requests>()) {}
Desktop::~Desktop() = default;

void Desktop::show_file_dialog(const workbench::PathPrompt& prompt, PathChosen chosen) {
  assert(!has_file_dialog());
  start_gtk();
  const bool writes = prompt.purpose == workbench::PathPrompt::Purpose::write;
  constexpr std::array by_purpose = {GTK_FILE_CHOOSER_ACTION_OPEN, GTK_FILE_CHOOSER_ACTION_SAVE,
                                     GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER};
  void* const dialog = gtk_file_chooser_native_new(
      prompt.title.c_str(), nullptr, by_purpose[static_cast<std::size_t>(prompt.purpose)], nullptr, nullptr);
  requests_->dialog.reset(dialog);
  requests_->response.reset();
  requests_->chosen = std::move(chosen);

  auto* const chooser = static_cast<GtkFileChooser*>(dialog);
  std::error_code ignored;
  const fs::path start = fs::absolute("." / prompt.start, ignored).lexically_normal();
  gtk_file_chooser_set_current_folder(chooser, (writes ? start.parent_path() : start).c_str());
  if (writes) {
    gtk_file_chooser_set_current_name(chooser,
                                      GlibText(g_filename_display_basename(start.c_str()), g_free).get());
    gtk_file_chooser_set_do_overwrite_confirmation(chooser, TRUE);
  }
  const auto respond =
      +[](GtkNativeDialog* /*dialog*/, int response, Requests* requests) { requests->response = response; };
  g_signal_connect_data(dialog, "response", reinterpret_cast<GCallback>(respond), requests_.get(), nullptr,
                        GConnectFlags{});
  gtk_native_dialog_show(static_cast<GtkNativeDialog*>(dialog));
}

bool Desktop::has_file_dialog() const { return requests_->dialog != nullptr; }

// SDL sends the text in one X11 request, and Xlib ends the program if that is over 16 MiB.
std::size_t Desktop::most_copied_bytes() { return 16'100'000; }

void Desktop::copy(const std::string& text) {
  if (SDL_SetClipboardText(text.c_str()) != 0) throw Error(std::string("cannot copy: ") + SDL_GetError());
}

void Desktop::paste(Pasted pasted) {
  requests_->text = request_text();
  requests_->pasted = std::move(pasted);
}

bool Desktop::awaits_paste() const { return requests_->text != nullptr; }

bool Desktop::poll() {
  while (gtk_runs() && g_main_context_iteration(nullptr, FALSE) == TRUE) continue;
  Requests& requests = *requests_;
  if (requests.dialog && requests.response) {
    const GlibText path(gtk_file_chooser_get_filename(static_cast<GtkFileChooser*>(requests.dialog.get())),
                        g_free);
    requests.dialog.reset();
    const bool is_accepted = requests.response == GTK_RESPONSE_ACCEPT && path;
    std::exchange(requests.chosen, nullptr)(is_accepted ? std::optional<fs::path>(path.get()) : std::nullopt);
    return true;
  }
  if (!requests.text || !*requests.text) return false;
  std::string text = std::move(**std::exchange(requests.text, nullptr));
  if (text.empty()) throw Error("the clipboard holds no text; copy it again");
  std::exchange(requests.pasted, nullptr)(std::move(text));
  return true;
}

}  // namespace gridlight::ui
