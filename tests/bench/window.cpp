// Times the real window, and its exports, on each file named:
//
//     xvfb-run -s "-screen 0 1280x800x24" bench_window FILE...
//
// Each action has its time, the longest that the window did not respond meanwhile, and the peak of memory.
#include "ui/window.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <ctime>
#include <fstream>

#include "platform/process.hpp"
#include "support/shell.hpp"
#include "ui/commands.hpp"

namespace gridlight::ui {
namespace {

using workbench::Clock;
using workbench::Seconds;

double milliseconds_since(Clock::time_point start) { return 1000 * Seconds(Clock::now() - start).count(); }

/// Since the last call.
long peak_megabytes() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word && word != "VmHWM:";) continue;
  long kilobytes = 0;
  status >> kilobytes;
  std::ofstream("/proc/self/clear_refs") << "5";
  return kilobytes / 1000;
}

class Tour {
 public:
  Tour(const std::string& file, const test::Scratch& scratch) : scratch_(scratch) {
    fmt::print("{}\n", file);
    window_->turn();
    fmt::print("  {:28}{:9.0f} ms\n", "first frame", milliseconds_since(launch_));
    time_answers("open, to both answers", [&] { app_.files.open(file); });
  }

  void watch() {
    time("the rest, and the last step", [&] { playback_.seek(workbench::Playback::end); });
    time("seek back", [&] { playback_.seek(playback_.last_step() / 3); });
    if (is_floor()) time("preview an entry", [&] { app_.entry_in_table = best_entry(); });
    for (const std::string_view view : {"playing, whole grid", "playing, zoomed in"}) {
      playback_.seek(playback_.last_step() / 3);
      playback_.play();
      const std::uint64_t before = window_->frames_drawn();
      const double seconds = turn_for(3);
      fmt::print("  {:28}{:9.0f} frames a second\n", view,
                 static_cast<double>(window_->frames_drawn() - before) / seconds);
      app_.camera.zoom_at(app_.framing.viewport.centre(), 12 / app_.framing.projection.cell);
    }
    playback_.pause();
    turn_for(1);
    const std::clock_t before = std::clock();
    const double seconds = turn_for(3);
    fmt::print("  {:28}{:9.2f} % of a core\n", "still",
               100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / seconds);
  }

  void export_and_check() {
    time("export PNG", [&] { app_.exporter.start(app_.picture_options(), scratch_ / "a.png"); });
    picture::Options gif = app_.picture_options();
    gif.medium = picture::Medium::gif;
    time("export GIF", [&] { app_.exporter.start(gif, scratch_ / "a.gif"); });
    time("check an answer", [&] {
      bench_.check_answer(Part::one, static_cast<std::int64_t>(bench_.answers().of(Part::one)->value) - 1);
    });
    time("copy the grid", [&] { run_command(command("Copy the grid"), app_); });
    time("copy this step", [&] { run_command(command("Copy the grid at this step"), app_); });
    SDL_SetClipboardText("");
  }

  void edit() {
    const workbench::Brush brush =
        is_floor() ? workbench::Brush(beams::Tile::dash) : workbench::SetLight{true};
    time_answers("an edit, to both answers", [&] { bench_.paint(brush, {0, 5}, {9, 5}); });
    time("the rest, with recovery", [] {});
    time_answers("undo, to both answers", [&] { bench_.undo(); });
    const Size size = size_of(bench_.puzzle());
    time_answers("resize, to both answers", [&] { bench_.resize({size.width + 1, size.height}); });
    time("the rest, with recovery", [] {});
    time("save", [&] { app_.files.save_to(scratch_ / "saved.txt"); });
  }

  void quit() {
    bench_.set_question({{beams::Side::top, 0}, 1'000'000'000'000});
    turn_for(0.2);
    const auto start = Clock::now();
    app_.files.quit();
    window_.reset();
    fmt::print("  {:28}{:9.0f} ms\n", "quit while solving", milliseconds_since(start));
  }

 private:
  bool is_floor() const { return bench_.kind() == Kind::beams; }
  beams::Entry best_entry() const { return bench_.answers().ranking()->best_entries().front(); }

  double turn_for(double seconds) {
    const auto start = Clock::now();
    while (Clock::now() - start < Seconds(seconds)) window_->turn(Seconds(0.4));
    return milliseconds_since(start) / 1000;
  }

  void time_until(std::string_view name, auto action, auto is_done) {
    peak_megabytes();
    const auto start = Clock::now();
    action();
    double stall = milliseconds_since(start);
    const auto hovered = app_.entry_in_table;
    do {
      const auto before = Clock::now();
      app_.entry_in_table = hovered;
      SDL_Event nudge{.type = SDL_KEYMAPCHANGED};
      if (hovered) SDL_PushEvent(&nudge);
      window_->turn(Seconds(0.001));
      stall = std::max(stall, milliseconds_since(before));
    } while (!is_done());
    fmt::print("  {:28}{:9.0f} ms, stall {:4.0f} ms, {:5} MB\n", name, milliseconds_since(start), stall,
               peak_megabytes());
  }

  void time(std::string_view name, auto action) {
    time_until(name, action,
               [&] { return !bench_.is_busy() && !app_.files.is_busy() && !app_.exporter.is_busy(); });
  }

  void time_answers(std::string_view name, auto action) {
    time_until(name, action, [&] { return !app_.files.is_loading() && bench_.answers().of(Part::one); });
  }

  const test::Scratch& scratch_;
  Clock::time_point launch_ = Clock::now();
  std::unique_ptr<Window> window_ = std::make_unique<Window>(platform::available_cores());
  App& app_ = window_->app();
  workbench::Workbench& bench_ = app_.bench;
  workbench::Playback& playback_ = bench_.playback();
};

}  // namespace
}  // namespace gridlight::ui

int main(int argc, char** argv) {
  const gridlight::test::Scratch scratch;
  for (const char* folder : {"XDG_CONFIG_HOME", "XDG_STATE_HOME"})
    setenv(folder, scratch.folder().c_str(), 1);
  for (int i = 1; i < argc; ++i) {
    gridlight::ui::Tour tour(argv[i], scratch);
    tour.watch();
    tour.export_and_check();
    tour.edit();
    tour.quit();
  }
}
