#pragma once

#include <catch.hpp>
#include <thread>

#include "formats/read.hpp"
#include "support/grids.hpp"
#include "support/shell.hpp"
#include "workbench/files.hpp"

namespace gridlight::workbench {

/// A workbench with its files, and no window.
struct Desk {
  explicit Desk(const std::filesystem::path& state)
      : files({}, bench, settings, state,
              [this](const auto& /*suggestion*/, const auto& chosen) { chosen(save_path); }) {}

  void until(auto is_done) {
    const auto give_up = Clock::now() + std::chrono::seconds(120);
    do {
      if (Clock::now() > give_up) FAIL("the workbench did not get there");
      std::this_thread::sleep_for(std::chrono::microseconds(200));
      files.update();
      bench.update(0);
    } while (!is_done());
  }

  void settle() {
    until([&] { return files.prompt() || (!files.is_busy() && !bench.is_busy()); });
  }

  void open(const std::filesystem::path& path) {
    files.open(path);
    settle();
  }

  void choose(std::string_view label) {
    REQUIRE(files.prompt());
    const auto& choices = files.prompt()->choices;
    files.choose(std::ranges::find(choices, label, &Choice::label) - choices.begin());
    settle();
  }

  void stroke(const Brush& brush, Point from, Point to) {
    bench.paint(brush, from, to);
    bench.end_stroke();
    settle();
  }

  Settings settings;
  Workbench bench{{.threads = 2}, {formats::read_puzzle(test::example_floor).puzzle, {"Example"}}};
  std::filesystem::path save_path;
  Files files;
};

}  // namespace gridlight::workbench
