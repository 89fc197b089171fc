#pragma once

#include <catch.hpp>
#include <thread>

#include "formats/write.hpp"
#include "support/grids.hpp"
#include "support/shell.hpp"
#include "workbench/workspace.hpp"

namespace gridlight::workbench {

/// A workspace with no window, which keeps its settings and recovery files in `home`.
struct Desk : Workspace {
  explicit Desk(const std::filesystem::path& home)
      : Workspace({.threads = 2}, home / "config", home / "state") {}

  void until(auto is_done) {
    const auto give_up = Clock::now() + std::chrono::seconds(120);
    do {
      if (Clock::now() > give_up) FAIL("the workbench did not get there");
      std::this_thread::sleep_for(std::chrono::microseconds(200));
      update_files();
      bench.update(0);
    } while (!is_done());
  }

  void settle() {
    until([&] { return !are_files_busy() && !bench.is_busy(); });
  }

  void open(const std::filesystem::path& path, const Opening& opening = {}) {
    opener.open(path, opening);
    settle();
  }

  void paste(std::string_view text) {
    opener.open_text(std::string(text), "Pasted grid");
    settle();
  }

  void save() {
    saver.save(bench.document().work());
    settle();
  }

  const ChoicePrompt& prompt() const {
    REQUIRE(prompts.current<ChoicePrompt>() != nullptr);
    return *prompts.current<ChoicePrompt>();
  }

  void choose(std::string_view label) {
    const auto& choices = prompt().choices;
    prompts.choose(std::ranges::find(choices, label, &Choice::label) - choices.begin());
    settle();
  }

  void choose_path(const std::filesystem::path& path) {
    REQUIRE(prompts.current<PathPrompt>() != nullptr);
    prompts.choose_path(path);
    settle();
  }

  void stroke(const Brush& brush, Point from, Point to) {
    bench.paint(brush, from, to);
    bench.end_stroke();
    settle();
  }

  std::string grid() const { return formats::to_text(bench.puzzle()); }
  std::string notice() const { return notices.current().value().text; }
  BeamsBench& beams() { return *bench.as<BeamsBench>(); }
  LightsBench& lights() { return *bench.as<LightsBench>(); }
};

/// A scratch folder, with a desk that is at home in it.
struct Home : test::Scratch {
  std::optional<Desk> desk{folder()};

  /// Ends without quitting, as a crash does, and starts again.
  void crash() {
    desk.emplace(folder());
    desk->restorer.find_abandoned_work();
    desk->settle();
  }
};

}  // namespace gridlight::workbench
