#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace gridlight::ui {

class Clipboard {
 public:
  using Pasted = std::function<void(std::string)>;

  /// Throws if a text of this length cannot be copied.
  static void check_length(std::int64_t bytes);
  static void copy(const std::string& text);

  /// The text comes through a later pump(), since its owner may take a while to send it.
  void paste(Pasted pasted);
  bool is_waiting() const { return answer_ != nullptr; }

  /// Calls back, if the text has come. Says whether it has.
  bool pump();

 private:
  /// Shared with GTK, which may answer a request that was given up.
  using Answer = std::shared_ptr<std::optional<std::string>>;

  Answer answer_;
  Pasted pasted_;
};

}  // namespace gridlight::ui
