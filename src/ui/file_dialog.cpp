#include "ui/file_dialog.hpp"

#include <gtk/gtk.h>

#include <memory>
#include <utility>

#include "ui/gtk.hpp"

namespace gridlight::ui {

namespace fs = std::filesystem;

FileDialog::~FileDialog() {
  if (dialog_ != nullptr) g_object_unref(dialog_);
}

void FileDialog::ask_to_open(const fs::path& folder, Chosen chosen) {
  show("Open a grid", false, folder / "", std::move(chosen));
}

void FileDialog::ask_to_save(const std::string& title, const fs::path& suggestion, Chosen chosen) {
  show(title, true, suggestion, std::move(chosen));
}

void FileDialog::show(const std::string& title, bool saves, const fs::path& start, Chosen chosen) {
  if (is_open()) return;
  start_gtk();
  dialog_ = gtk_file_chooser_native_new(title.c_str(), nullptr,
                                        saves ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
                                        nullptr, nullptr);
  auto* const chooser = static_cast<GtkFileChooser*>(dialog_);
  std::error_code ignored;
  gtk_file_chooser_set_current_folder(
      chooser, fs::absolute("." / start, ignored).parent_path().lexically_normal().c_str());
  if (saves) {
    const std::unique_ptr<char, decltype(&g_free)> name(g_filename_display_basename(start.c_str()), g_free);
    gtk_file_chooser_set_current_name(chooser, name.get());
    gtk_file_chooser_set_do_overwrite_confirmation(chooser, TRUE);
  }
  chosen_ = std::move(chosen);
  response_ = 0;
  const auto respond = +[](GtkNativeDialog* /*dialog*/, int response, int* slot) { *slot = response; };
  g_signal_connect_data(dialog_, "response", reinterpret_cast<GCallback>(respond), &response_, nullptr,
                        GConnectFlags{});
  gtk_native_dialog_show(static_cast<GtkNativeDialog*>(dialog_));
}

bool FileDialog::pump() {
  if (!is_open() || response_ == 0) return false;
  const std::unique_ptr<char, decltype(&g_free)> path(
      gtk_file_chooser_get_filename(static_cast<GtkFileChooser*>(dialog_)), g_free);
  g_object_unref(std::exchange(dialog_, nullptr));
  if (response_ == GTK_RESPONSE_ACCEPT && path) std::exchange(chosen_, nullptr)(path.get());
  return true;
}

}  // namespace gridlight::ui
