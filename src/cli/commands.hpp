// One function, and one file, a command. Each returns the exit status.
#pragma once

#include <functional>
#include <string>

#include "cli/options.hpp"

namespace gridlight::cli {

int run_solve(const Options& options);
int run_check(const Options& options);
int run_convert(const Options& options);
int run_generate(const Options& options);
int run_bench(const Options& options);

// These two need OpenGL, and are linked into gridlight-window alone.
int run_render(const Options& options);
int run_window(const Options& options);

using PuzzleAction =
    std::function<int(const std::string& file, const formats::Loaded& loaded, const Job& job)>;

/// Reads each file, prints its notes and runs `action` on it. An error is printed, and the next file still
/// runs. With `text`, each file's is there while its action runs.
int for_each_puzzle(const Options& options, const PuzzleAction& action, std::string* text = nullptr);

}  // namespace gridlight::cli
