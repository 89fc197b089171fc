#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/read.hpp"
#include "platform/child_process.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight::check {

using platform::Seconds;

/// A user's solver, and how to check it.
struct Program {
  static constexpr Seconds default_time_limit{300};

  std::vector<std::string> command;
  std::filesystem::path folder = ".";
  std::optional<Part> part = {};            ///< nothing for those that it prints
  Seconds time_limit = default_time_limit;  ///< for one run
  bool is_thorough = false;
  /// Told what is going on, several times a second. The words give nothing away.
  std::function<void(const std::string&)> on_status = {};
};

/// What it is checked on.
struct Input {
  Puzzle puzzle;
  Question question = {};
  std::string text = {};            ///< the user's own bytes; empty if the grid is not theirs as rows
  std::filesystem::path path = {};  ///< empty if it is in no file
};

/// Only rows are the user's own bytes. No solver of the puzzles reads another format.
inline Input input_of(const formats::Loaded& loaded, const std::string& text,
                      const std::filesystem::path& path, const Question& question) {
  return {loaded.puzzle, question, loaded.format == formats::Format::plain ? text : "", path};
}

}  // namespace gridlight::check
