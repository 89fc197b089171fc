#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace gridlight::ui {

/// The desktop's own dialog for choosing a file. It does not block: pump_gtk() drives it.
class FileDialog {
 public:
  using Chosen = std::function<void(const std::filesystem::path&)>;

  FileDialog() = default;
  FileDialog(const FileDialog&) = delete;
  FileDialog& operator=(const FileDialog&) = delete;
  ~FileDialog();

  void ask_to_open(const std::filesystem::path& folder, Chosen chosen);
  void ask_to_save(const std::string& title, const std::filesystem::path& suggestion, Chosen chosen);

  bool is_open() const { return dialog_ != nullptr; }

  /// Calls back, if a file has been chosen. Says whether the dialog has just closed.
  bool pump();

 private:
  void show(const std::string& title, bool saves, const std::filesystem::path& start, Chosen chosen);

  void* dialog_ = nullptr;  ///< a GtkFileChooserNative, whose header is too large to pass on
  int response_ = 0;

  Chosen chosen_;
};

}  // namespace gridlight::ui
