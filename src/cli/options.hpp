#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/read.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight::cli {

enum class Command { window, solve, render, check, convert, generate, bench };

/// Exit statuses.
constexpr int success = 0;
constexpr int found_difference = 1;
constexpr int failure = 2;

struct RenderOptions {
  std::optional<int> cell;
  bool bare = false;
  bool no_caption = false;
  bool no_strip = false;
  bool sweep = false;
  std::string theme = "dark";
  std::optional<std::string> title;
  std::optional<Box> region;
  std::optional<double> seconds;
  std::optional<std::uint64_t> max_bytes;
};

struct CheckOptions {
  std::optional<std::int64_t> answer;
  std::optional<std::string> grid;
  std::vector<std::string> program;
  std::optional<double> time_limit;
  bool thorough = false;
  bool hint = false;
};

struct GenerateOptions {
  Kind kind = Kind::beams;
  std::optional<Size> size;
  std::uint64_t seed = 1;
  std::optional<double> density;
};

/// The command line, as plain data.
struct Options {
  Command command = Command::window;
  std::vector<std::string> files;
  formats::Overrides overrides;
  Question question;
  int threads = 1;

  std::optional<Part> part;
  std::optional<std::string> colouring;
  bool json = false;
  bool all_entries = false;
  std::string output;
  bool at_given = false;
  std::optional<std::uint64_t> at;  ///< nothing for the end

  RenderOptions render;
  CheckOptions check;
  GenerateOptions generate;
};

/// Parses the command line and hands it to `run`. Returns the exit status, with any error printed.
int run_command_line(int argc, char** argv, int (*run)(const Options&, char** argv));

}  // namespace gridlight::cli
