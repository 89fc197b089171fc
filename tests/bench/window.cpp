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
    time_answers("open, to both answers", [&] { app_.opener.open(file); });
  }

  void watch() {
    time("the rest, and the last step", [&] { bench_.playback().seek(workbench::Playback::end); });
    time("seek back", [&] { bench_.playback().seek(bench_.playback().last_step() / 3); });
    if (is_floor()) time("preview an entry", [&] { app_.entry_in_table = best_entry(); });
    const auto colourings = scene::colourings_of(kind_of(bench_.puzzle()));
    for (const scene::Colouring colouring : {colourings[1], colourings[2], colourings[0]}) {
      time(fmt::format("colour by {}", name_of(colouring)), [&] { bench_.set_colouring(colouring); });
      app_.camera.fit();
      play("whole grid");
      // The most cells that are drawn singly, and the most arrowheads.
      for (const double cell : {3.1, 16.1}) {
        app_.camera.zoom_at(app_.framing.viewport.centre(), cell / app_.framing.projection.cell);
        play(fmt::format("{:.0f} pixels a cell", cell));
      }
    }
    turn_for(1);
    const std::clock_t before = std::clock();
    const double seconds = turn_for(3);
    fmt::print("  {:28}{:9.2f} % of a core\n", "still",
               100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / seconds);
  }

  void export_and_check() {
    Export picture = app_.final_frame();
    picture.path = scratch_ / "a.png";
    time("export PNG", [&] { app_.exporter.start(picture); });
    picture.options.medium = picture::Medium::gif;
    picture.path = scratch_ / "a.gif";
    time("export GIF", [&] { app_.exporter.start(picture); });
    picture.options.medium = picture::Medium::mp4;
    picture.path = scratch_ / "a.mp4";
    time("export MP4", [&] { app_.exporter.start(picture); });
    const auto too_low = static_cast<std::int64_t>(*bench_.answer(Part::one)) - 1;
    time("check an answer", [&] { bench_.checker().check_answer(bench_.puzzle(), {}, Part::one, too_low); });
    time("copy the grid", [&] { perform(command(CommandId::copy_grid), app_); });
    time("copy this step", [&] { perform(command(CommandId::copy_step), app_); });
    SDL_SetClipboardText("");
  }

  void edit() {
    const workbench::Brush brush =
        is_floor() ? workbench::Brush(beams::Tile::dash) : workbench::SetLight{true};
    time_answers("an edit, to both answers", [&] { bench_.paint(brush, {0, 5}, {9, 5}); });
    time("the rest, with recovery", [] {});
    time_answers("undo, to both answers", [&] { bench_.undo(); });
    const Size size = size_of(bench_.puzzle());
    time_answers("resize, to both answers", [&] {
      bench_.edit(resized(bench_.puzzle(), {size.width + 1, size.height}));
    });
    time("the rest, with recovery", [] {});
    time("save", [&] { app_.saver.save_to(bench_.document().work(), scratch_ / "saved.txt"); });
  }

  void quit() {
    is_floor() ? bench_.as<BeamsBench>()->solve() : bench_.as<LightsBench>()->set_steps(1'000'000'000'000);
    turn_for(0.2);
    const auto start = Clock::now();
    app_.quit();
    window_.reset();
    fmt::print("  {:28}{:9.0f} ms\n", "quit while solving", milliseconds_since(start));
  }

 private:
  bool is_floor() const { return kind_of(bench_.puzzle()) == Kind::beams; }
  beams::Entry best_entry() const { return bench_.as<BeamsBench>()->ranking()->best_entries().front(); }

  void play(std::string_view view) {
    bench_.playback().seek(bench_.playback().last_step() / 2);
    bench_.playback().play();
    const std::uint64_t before = window_->frames_drawn();
    const double seconds = turn_for(1.5);
    fmt::print("    playing, {:17}{:9.0f} frames a second\n", view,
               static_cast<double>(window_->frames_drawn() - before) / seconds);
    bench_.playback().pause();
  }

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
               [&] { return !bench_.is_busy() && !app_.are_files_busy() && !app_.exporter.is_busy(); });
  }

  void time_answers(std::string_view name, auto action) {
    time_until(name, action, [&] { return !app_.opener.is_busy() && bench_.answer(Part::one); });
  }

  const test::Scratch& scratch_;
  Clock::time_point launch_ = Clock::now();
  std::unique_ptr<Window> window_ = std::make_unique<Window>(platform::available_cores());
  App& app_ = window_->app();
  workbench::Workbench& bench_ = app_.bench;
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
