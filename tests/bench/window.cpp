// Times the real window, and its exports, on each file named: xvfb-run -s "-screen 0 1280x800x24"
// bench_window FILE...
#include "ui/window.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <ctime>

#include "support/shell.hpp"

namespace gridlight::ui {
namespace {

using workbench::Clock;
using workbench::Seconds;

void turn_for(Window& window, double seconds) {
  for (const auto end = Clock::now() + Seconds(seconds); Clock::now() < end;) window.turn(Seconds(0.4));
}

double frames_a_second(Window& window, auto action) {
  const std::uint64_t before = window.frames_drawn();
  const auto start = Clock::now();
  action();
  return static_cast<double>(window.frames_drawn() - before) / Seconds(Clock::now() - start).count();
}

void time(std::string_view name, Window& window, auto action, auto is_done) {
  const auto start = Clock::now();
  const double rate = frames_a_second(window, [&] {
    action();
    do window.turn(Seconds(0.001));
    while (!is_done());
  });
  fmt::print("  {:28}{:9.0f} ms, at {:.0f} frames a second\n", name,
             1000 * Seconds(Clock::now() - start).count(), rate);
}

void measure(const std::string& file, const test::Scratch& scratch) {
  fmt::print("{}\n", file);
  const auto launch = Clock::now();
  auto window = std::make_unique<Window>(available_cores());
  window->turn();
  fmt::print("  {:28}{:9.0f} ms\n", "first frame", 1000 * Seconds(Clock::now() - launch).count());

  App& app = window->app();
  workbench::Workbench& bench = app.bench;
  const auto is_idle = [&] { return !bench.is_busy() && !app.files.is_loading() && !app.exporter.is_busy(); };
  const auto has_answers = [&] { return !app.files.is_loading() && bench.answers().of(Part::one); };
  time(
      "open, to both answers", *window, [&] { app.files.open(file); }, has_answers);
  time(
      "the rest, and the last step", *window, [&] { bench.playback().seek(workbench::Playback::end); },
      is_idle);
  time(
      "seek back", *window, [&] { bench.playback().seek(bench.playback().last_step() / 3); }, is_idle);
  for (const std::string_view view : {"playing, whole grid", "playing, zoomed in"}) {
    bench.playback().seek(bench.playback().last_step() / 3);
    bench.playback().play();
    fmt::print("  {:28}{:9.0f} frames a second\n", view,
               frames_a_second(*window, [&] { turn_for(*window, 3); }));
    app.camera.zoom_at(app.framing.viewport.centre(), 12 / app.framing.projection.cell);
  }

  bench.playback().pause();
  turn_for(*window, 1);
  const std::clock_t before = std::clock();
  turn_for(*window, 3);
  fmt::print("  {:28}{:9.2f} % of a core\n", "still",
             100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 3);

  const workbench::Brush brush =
      bench.kind() == Kind::beams ? workbench::Brush(beams::Tile::dash) : workbench::SetLight{true};
  time(
      "an edit, to both answers", *window,
      [&] {
        bench.paint(brush, {0, 5}, {9, 5});
      },
      has_answers);
  time(
      "undo, to both answers", *window, [&] { bench.undo(); }, has_answers);
  time(
      "export PNG", *window, [&] { app.exporter.start({}, scratch / "a.png"); },
      [&] { return !app.exporter.is_busy(); });
  time(
      "export GIF", *window, [&] { app.exporter.start({.medium = picture::Medium::gif}, scratch / "a.gif"); },
      is_idle);

  bench.set_question({{beams::Side::top, 0}, 1'000'000'000'000});
  turn_for(*window, 0.2);
  const auto quitting = Clock::now();
  app.files.quit();
  window.reset();
  fmt::print("  {:28}{:9.0f} ms\n", "quit while solving", 1000 * Seconds(Clock::now() - quitting).count());
}

}  // namespace
}  // namespace gridlight::ui

int main(int argc, char** argv) {
  const gridlight::test::Scratch scratch;
  for (const char* folder : {"XDG_CONFIG_HOME", "XDG_STATE_HOME"})
    setenv(folder, scratch.folder().c_str(), 1);
  for (int i = 1; i < argc; ++i) gridlight::ui::measure(argv[i], scratch);
}
