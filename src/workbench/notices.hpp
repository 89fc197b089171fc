#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "base/error.hpp"

namespace gridlight::workbench {

/// Something to tell the user, which needs no answer.
struct Notice {
  /// News goes away by itself. The others stay until they are dismissed.
  enum class Tone { news, repair, error };

  Tone tone = Tone::news;
  std::string text;
  std::optional<Place> place = {};
};

/// An error as a sentence, with the file and the place that it is about.
Notice error_notice(const Error& error, std::string_view source = {});

/// Owns the notice that is shown, which is the latest.
class Notices {
 public:
  const std::optional<Notice>& current() const { return current_; }

  void show(Notice notice);
  void show_news(std::string text) { show({Notice::Tone::news, std::move(text)}); }
  void dismiss() { current_.reset(); }

  /// Runs `action`, and shows what it throws. Says whether it went well.
  bool attempt(const std::function<void()>& action);

  /// Lets old news go. Says whether it did.
  bool update();

 private:
  std::optional<Notice> current_;
  std::chrono::steady_clock::time_point shown_at_;
};

}  // namespace gridlight::workbench
