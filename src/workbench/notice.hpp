// What the workbench has to tell or ask the user, as plain data for a window to show.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace gridlight::workbench {

struct Notice {
  /// News goes away by itself. The others stay until they are dismissed.
  enum class Tone { news, repair, error };

  Tone tone = Tone::news;
  std::string text;
  std::optional<Place> place = {};
  std::chrono::steady_clock::time_point since = std::chrono::steady_clock::now();
};

/// An error as a sentence, with the file and the place that it is about.
Notice error_notice(const Error& error, std::string_view source = {});

/// Long work that the user may watch and stop.
struct Activity {
  std::string_view label;
  float progress;
  std::function<void()> stop;
};

struct Choice {
  std::string label;
  std::function<void()> action = [] {};
};

/// The first choice is the default, and the last is what Escape means.
struct Prompt {
  std::string title;
  std::string text;
  std::vector<Choice> choices;
};

}  // namespace gridlight::workbench
