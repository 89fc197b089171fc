#include <catch.hpp>

#include "formats/write.hpp"
#include "picture/decode.hpp"
#include "support/grids.hpp"
#include "ui/driver.hpp"
#include "ui/widgets.hpp"

#include <cstdlib>
#include <cstring>

namespace gridlight::ui {
namespace {

using namespace test;

TEST_CASE_METHOD(Driver,
                 "A file is opened, and its final frame exported as by render, through the real dialogs") {
  press("ctrl+o");
  choose_file(write("my board.txt", example_board));
  CHECK(SDL_GetWindowTitle(window().sdl_window()) == std::string("my board.txt - Gridlight"));
  press("c Home ctrl+e");
  choose_file(folder() / "window.png");
  CHECK(shows("Exported window.png"));
  run("gridlight render 'my board.txt' --part 2 -o command.png");
  CHECK((read_png(folder() / "window.png").pixels == read_png(folder() / "command.png").pixels));
}

TEST_CASE_METHOD(Driver, "The export dialog previews, and writes a GIF") {
  paste(example_floor);
  press("ctrl+shift+e");
  type_into("Cell, px", "8");
  click("Margin");
  CHECK(shows("80 × 80 pixels"));
  CHECK(shows("Preview"));
  click("The run");
  type_into("Seconds", "1");
  click("Export…");
  choose_file(folder() / "run");
  const Animation animation = read_gif(folder() / "run.gif");
  CHECK(animation.frames.size() > 10);
  CHECK(animation.frames.front().size == Size{80, 80});
}

TEST_CASE_METHOD(Driver, "The export dialog films the window's zoom as an MP4, with a title") {
  paste(example_floor);
  press("k End Prior Prior ctrl+shift+e");
  const auto [final_frame, step, is_sweep, region, cell, scale] = std::get<ExportForm>(app().dialog).shown;
  REQUIRE(region.size().x < 10);
  for (const char* choice : {"The run", "MP4", "As zoomed in the window"}) click(choice);
  type_into("Seconds", "1");
  type_into("Title", "My floor");
  click("Export…");
  choose_file(folder() / "window");
  CHECK(shows("Exported window.mp4"));

  const picture::Options options = {.medium = picture::Medium::mp4,
                                    .region = region,
                                    .cell = cell,
                                    .scale = scale,
                                    .title = "My floor",
                                    .seconds = 1};
  app().exporter.start({bench().source(), options, folder() / "direct.mp4"});
  settle();
  CHECK((contents_of(folder() / "window.mp4") == contents_of(folder() / "direct.mp4")));
}

TEST_CASE_METHOD(Driver, "Without ffmpeg, the export dialog says so at once, and stays open") {
  press("ctrl+shift+e");
  click("The run");
  const std::string path = std::getenv("PATH");
  std::filesystem::create_directory(folder() / "bin");
  run("ln -s \"$(command -v xdotool)\" bin/");
  setenv("PATH", (folder() / "bin").c_str(), 1);
  CHECK_NOTHROW(click("MP4"));
  setenv("PATH", path.c_str(), 1);
  click("Export…");
  CHECK(shows("install the package ffmpeg"));
  CHECK(app().prompts.empty());
}

TEST_CASE_METHOD(Driver, "At a scale of 150%, what is in sight is exported at the window's size of cell") {
  app().settings.values().scale_percent = 150;
  paste(example_floor);
  CHECK(place_of("Part 1").size().y == 102);
  press("End Prior Prior ctrl+shift+e");
  click("This step");
  click("As zoomed in the window");
  click("Margin");
  click("Export…");
  choose_file(folder() / "view.png");
  const scene::Vec seen = app().framing.viewport.size();
  CHECK(read_png(folder() / "view.png").size == Size{static_cast<int>(seen.x), static_cast<int>(seen.y)});
}

TEST_CASE_METHOD(Driver, "What is exported as in the window has the window's pixels, marks and all") {
  SECTION("of what the corners change") {
    paste(example_board);
    press("c d Home Right Right");
    REQUIRE(bench().colouring() == scene::Colouring::corners);
  }
  SECTION("of the main loop") {
    paste(example_floor);
    press("b k End");
    REQUIRE(bench().colouring() == scene::Colouring::loop);
  }
  SECTION("of a traced tile") {
    paste(example_floor);
    press("End");
    click_at(centre_of({4, 7}));
    REQUIRE(bench().view().focus);
  }
  SECTION("of debug output") {
    paste(example_board);
    bench().checker().check_output(bench().puzzle(), {}, Part::one,
                                   "After 2 steps:\n" + std::string(example_board));
  }
  point_at({5, 5});
  until([&] { return !bench().update(1); });
  const scene::Framing framing = app().framing;
  const Size cells = size_of(bench().puzzle());
  const glm::ivec2 pixels = glm::round(scene::to_vec(cells) * framing.projection.cell);
  const glm::ivec2 corner = framing.projection.origin;
  render::Image window({pixels.x, pixels.y});
  const Box part = Box::at({corner.x, corner.y}, window.size);
  render::Renderer().draw_in_image(compose(bench().view(), framing, theme(), part), part.corner(), window);

  press("ctrl+shift+e");
  click("This step");
  click("As zoomed in the window");
  click("Margin");
  click("Export…");
  choose_file(folder() / "view.png");
  const Picture exported = read_png(folder() / "view.png");
  REQUIRE(exported.size == window.size);
  std::size_t different = 0;
  for (std::size_t i = 0; i < window.pixels.size(); ++i)
    different += std::memcmp(&window.pixels[i], exported.pixels[i].data(), 3) != 0 ? 1 : 0;
  CHECK(different == 0);
}

TEST_CASE_METHOD(Driver, "An export is of the floor that was asked for, whatever becomes of the document") {
  run("gridlight generate beams --size 600x600 | tee asked.txt > floor.txt");
  run("gridlight render asked.txt --entry left:590 -o command.png");
  app().opener.open(folder() / "floor.txt", {.question = {{beams::Side::left, 590}}});
  settle();
  const bool has_options = GENERATE(false, true);
  press(has_options ? "ctrl+shift+e" : "ctrl+e");
  write("floor.txt", example_floor);
  until([&] { return size_of(bench().puzzle()).width == 10; });
  drop(write("board.txt", example_board));
  if (has_options) click("Export…");
  choose_file(folder() / "window.png");
  CHECK((read_png(folder() / "window.png").pixels == read_png(folder() / "command.png").pixels));
}

TEST_CASE_METHOD(Driver, "Save As writes its own grid when another is dropped under the dialog") {
  paste(example_floor);
  press("ctrl+shift+s");
  drop(write("board.txt", example_board));
  choose_file(folder() / "floor.txt");
  CHECK(contents_of(folder() / "floor.txt") == example_floor);
  CHECK(bench().document().origin().name == "board.txt");
}

TEST_CASE_METHOD(Driver, "An export leaves the window live, and stopping it leaves no file") {
  app().exporter.start({bench().source(),
                        {.medium = picture::Medium::gif, .cell = 20, .seconds = 600},
                        folder() / "long.gif"});
  until([&] { return shows("Stop exporting"); });
  click("Stop exporting");
  restart();
  CHECK_FALSE(std::filesystem::exists(folder() / "long.gif"));
}

TEST_CASE_METHOD(Driver, "The prompt to stop an export goes when the export ends") {
  app().exporter.start({bench().source(),
                        {.medium = picture::Medium::gif, .cell = 20, .seconds = 600},
                        folder() / "long.gif"});
  xdotool("key ctrl+q");
  until([&] { return shows("Stop the export?") && shows("Stop exporting"); });
  app().all_activities().back().stop();
  settle();
  CHECK_FALSE(shows("Stop the export?"));
  CHECK_FALSE(app().has_quit());
}

TEST_CASE_METHOD(Driver, "Errors, repairs and a grid of dots are each shown for what they are") {
  paste(example_floor);
  drop(write("bad %s ##.txt", "..#\n.x.\n"));
  CHECK(shows("bad %s ##.txt, line 2, column 2"));
  CHECK(shows(".x."));
  CHECK(formats::to_text(bench().puzzle()) == example_floor);
  paste("Initial state:\r\n.#\r\n#.\r\n");
  CHECK(shows("skipped the text above"));
  press("Escape");
  CHECK_FALSE(shows("skipped"));
  paste("...\n...\n");
  click("Beams");
  CHECK(bench().puzzle() == Puzzle(beams::Floor({3, 2})));
}

TEST_CASE_METHOD(Driver, "A long text is pasted from another program, and one too long to copy is refused") {
  Random random(1);
  const std::string text = to_text(scatter({1500, 1400}, "#", 0.3, random));
  REQUIRE(std::system(("xclip -selection clipboard " + test::quoted(write("long", text)) + " >/dev/null 2>&1")
                          .c_str()) == 0);
  until(
      [] { return std::system("timeout 1 xclip -selection clipboard -o -t TARGETS >/dev/null 2>&1") == 0; });
  press("ctrl+v");
  CHECK((formats::to_text(bench().puzzle()) == text));

  press("ctrl+c");
  CHECK((clipboard() == text));
  bench().open({lights::Setup{BitGrid({4200, 4200})}, {"Large"}});
  press("ctrl+c");
  CHECK(shows("The clipboard takes up to 16 million characters"));
}

TEST_CASE_METHOD(Driver, "A floor is drawn, undone by stroke, resized and saved") {
  press("ctrl+n");
  click("New width");
  press("4 Tab 3");
  click("Create");
  const auto grid = [&] { return formats::to_text(bench().puzzle()); };
  click("Mirror  /");
  click_at(centre_of({1, 0}));
  CHECK(bench().answer(Part::one) == 2);
  click("Turn");
  click_at(centre_of({1, 0}));
  click("Splitter  -");
  drag(centre_of({0, 2}), centre_of({3, 2}));
  click_at(centre_of({3, 2}), 3);
  CHECK(grid() == ".\\..\n....\n---.\n");
  CHECK(bench().answer(Part::one) == 7);
  press("ctrl+z ctrl+z");
  CHECK(grid() == ".\\..\n....\n....\n");
  press("ctrl+shift+z");
  type_into("Grid width", "2");
  click("Resize");
  press("ctrl+c");
  CHECK(clipboard() == ".\\\n..\n--\n");

  press("ctrl+s");
  choose_file(folder() / "floor.txt");
  CHECK(contents_of(folder() / "floor.txt") == grid());
  CHECK_FALSE(bench().document().is_unsaved());
  write("floor.txt", example_floor);
  until([&] { return grid() == example_floor; });
}

TEST_CASE_METHOD(Driver, "Lights are painted and stuck, also beyond an open pattern") {
  click("File menu");
  click("Examples menu");
  click("Acorn");
  press("Home e");
  click("Paint");
  const scene::Vec beyond = centre_of({-2, -1});
  click_at(beyond);
  CHECK(formats::to_text(bench().puzzle()) == "#........\n...#.....\n.....#...\n..##..###\n");
  CHECK(cell_at(bench().view(), app().framing, beyond) == Point{0, 0});
  click("Stick");
  click_at(centre_of({4, 1}));
  CHECK(std::get<lights::Setup>(bench().puzzle()).stuck == std::vector<Point>{{4, 1}});
  click_at(centre_of({4, 1}), 3);
  CHECK(std::get<lights::Setup>(bench().puzzle()).stuck.empty());
}

TEST_CASE_METHOD(Driver, "Unsaved work is asked about, and offered after a crash") {
  paste(example_floor);
  press("e");
  click("Splitter  |");
  click_at(centre_of({0, 0}));
  const Puzzle work = bench().puzzle();
  paste(example_board);
  CHECK(shows("Save your changes?"));
  press("Escape");
  CHECK(bench().puzzle() == work);

  restart();
  app().restorer.find_abandoned_work();
  point_at({5, 5});
  click("Restore");
  CHECK(bench().puzzle() == work);
  press("ctrl+q");
  CHECK_FALSE(app().has_quit());
  click("Discard");
  CHECK(app().has_quit());
}

TEST_CASE_METHOD(Driver, "The theme, the size and recent files are remembered") {
  drop(write("recent.txt", example_board));
  click("View menu");
  click("Light");
  xdotool("getwindowfocus windowsize --sync 800 600");
  settle();
  restart();
  CHECK(theme().name == "light");
  CHECK(place_of("Timeline").max.y <= 600);
  click("File menu");
  click("Open recent menu");
  click("recent.txt");
  CHECK(bench().document().origin().name == "recent.txt");

  press("F1");
  CHECK(shows("Ctrl+Shift+E"));
  for (const auto& [name, place] : items()) {
    CAPTURE(name);
    CHECK((place.min.x >= 0 && place.max.x <= 800 && place.max.y <= 600));
  }
  press("Escape");
  point_at(place_of("Restart").centre());
  until([&] { return shows("Restart (R)"); });
}

}  // namespace
}  // namespace gridlight::ui
