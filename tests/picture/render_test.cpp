#include <fmt/core.h>

#include <catch.hpp>
#include <set>

#include "picture/grids.hpp"

namespace gridlight {
namespace {

using namespace test;
namespace fs = std::filesystem;

/// '#' where light has come by `step`, '.' for an empty tile that is dark, and ' ' for a dark piece.
Grid energized(Grid floor, beams::Entry entry, int step) {
  const std::vector<int> first_steps = plain_first_steps(floor, entry);
  for (std::size_t i = 0; i < first_steps.size(); ++i) {
    char& tile = floor[i / floor[0].size()][i % floor[0].size()];
    tile = first_steps[i] > 0 && first_steps[i] <= step ? '#' : tile == '.' ? '.' : ' ';
  }
  return floor;
}

int length_of(const Animation& animation) {
  int hundredths = 0;
  for (const Picture& frame : animation.frames) hundredths += frame.hundredths;
  return hundredths;
}

TEST_CASE_METHOD(Grids, "A PNG shows the plain solvers' cells, at any cell size") {
  for (const int cell : {1, 2, 3, 4, 7, 20}) {
    CAPTURE(cell);
    const std::string bare = fmt::format(" --bare --cell {}", cell);
    check_cells(png("floor --entry top:9" + bare), energized(floor, {beams::Side::top, 9}, 1'000'000), cell);
    check_cells(png("example --at 17" + bare), energized(to_grid(example_floor), {}, 17), cell);
    check_cells(png("board --part 2 --at 6" + bare), plain_run(board, 6, {.stuck = corners}), cell);
  }
  check_cells(png("example --part 2 --bare --cell 9"),
              energized(to_grid(example_floor), {beams::Side::top, 3}, 99), 9);
}

TEST_CASE_METHOD(Grids, "A picture wider than OpenGL's limit has no seams") {
  // Blocks stand still, so the picture repeats every four cells.
  constexpr int cell = 37;
  std::string row;
  while (row.size() < 480) row += ".##.";
  write("blocks", to_text({std::string(480, '.'), row, row, std::string(480, '.')}));
  const Picture picture = png(fmt::format("blocks --bare --cell {}", cell));
  REQUIRE(picture.size.width > 16'384);
  int worst = 0;
  for (int y = 0; y < picture.size.height; ++y)
    for (int x = 0; x < picture.size.width; ++x)
      worst = std::max(worst, std::abs(picture.brightness({x, y}) - picture.brightness({x % (4 * cell), y})));
  CHECK(worst <= 9);
}

TEST_CASE_METHOD(Grids, "The caption, the strip and the theme each change the picture") {
  const Picture whole = png("example");
  CHECK(png("example --no-caption").size.height < whole.size.height);
  CHECK((png("example --no-strip").pixels != whole.pixels));
  CHECK(png("example --theme light").brightness({0, 0}) > whole.brightness({0, 0}) + 300);
  CHECK((png("example --theme colour-blind").pixels != whole.pixels));
}

TEST_CASE_METHOD(Grids, "A huge grid gives a sensible picture, and an impossible size is refused") {
  run("gridlight generate lights --size 9000x3000 >huge");
  CHECK(png("huge --steps 1").size.longer_side() < 2500);
  const Outcome outcome = run("gridlight render huge --cell 100 --steps 1000000000000 -o never.png");
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, contains("limit"));
  CHECK_FALSE(fs::exists(folder() / "never.png"));
}

TEST_CASE_METHOD(Grids,
                 "A GIF of lights opens on its end, has a frame for each step, loops, and holds the last") {
  const Animation animation = gif("board --steps 40 --bare --cell 7 --seconds 6");
  CHECK(animation.loops);
  CHECK(animation.has_one_palette);
  CHECK(length_of(animation) == 600);
  CHECK(animation.frames.back().hundredths >= 100);
  REQUIRE(animation.frames.size() == 42);
  check_cells(animation.frames.front(), plain_run(board, 40), 7);
  for (const int step : {0, 1, 17, 40}) check_cells(animation.frames[step + 1], plain_run(board, step), 7);
}

TEST_CASE_METHOD(Grids, "A GIF ends on the colours of the PNG, and is the same each time") {
  const Picture last = gif("example --cell 15 --seconds 2").frames.back();
  const std::string bytes = contents_of(folder() / "out.gif");
  CHECK(distance(last, png("example --cell 15")) < 1.5);
  render("example --cell 15 --seconds 2 -o again.gif");
  CHECK((contents_of(folder() / "again.gif") == bytes));
}

TEST_CASE_METHOD(Grids, "A GIF of few colours keeps its transparent index inside its table") {
  write("dark", "..\n..\n");
  write("block", "##.\n##.\n");
  write("blinker", "...\n###\n...\n");
  for (const auto& [name, colours] : {std::pair("dark", 1U), {"block", 2U}, {"blinker", 4U}}) {
    CAPTURE(name);
    std::set<std::array<unsigned char, 3>> seen;
    for (const Picture& frame :
         gif(fmt::format("{} --kind lights --colour plain --steps 3 --bare --cell 2", name)).frames)
      seen.insert(frame.pixels.begin(), frame.pixels.end());
    CHECK(seen.size() == colours);
  }
}

TEST_CASE_METHOD(Grids, "A sweep has a frame for each entry, and ends on the best") {
  const Animation animation = gif("example --sweep --bare --cell 9");
  CHECK(animation.frames.size() == 41);
  check_cells(animation.frames.back(), energized(to_grid(example_floor), {beams::Side::top, 3}, 99), 9);
}

TEST_CASE_METHOD(Grids, "The default GIF of a puzzle-sized board is wide enough and small enough") {
  run("gridlight generate lights >puzzle");
  CHECK(gif("puzzle").frames.front().size.width >= 700);
  CHECK(fs::file_size(folder() / "out.gif") < 10'000'000);
}

TEST_CASE_METHOD(Grids, "--max-size is kept, first by the picture and then by the frames, or it is refused") {
  const Outcome smaller = run("gridlight render board -o out.gif --max-size 1500K");
  CHECK(fs::file_size(folder() / "out.gif") <= 1'500'000);
  CHECK_THAT(smaller.err, contains("reduced the picture") && !contains("frames"));

  const Outcome fewer = run("gridlight render board -o out.gif --max-size 150K");
  CHECK(fs::file_size(folder() / "out.gif") <= 150'000);
  CHECK_THAT(fewer.err, contains("reduced the frames"));
  CHECK(read_gif(folder() / "out.gif").frames.size() >= 50);

  const std::string kept = contents_of(folder() / "out.gif");
  CHECK_THAT(run("gridlight render board -o out.gif --max-size 1K").err, contains("cannot be made to fit"));
  CHECK((contents_of(folder() / "out.gif") == kept));
}

TEST_CASE_METHOD(Grids, "An export that fails or is killed leaves the old file whole, and no other") {
  for (const std::string name : {"old.gif", "old.png"}) {
    write(name, "old");
    const Outcome outcome =
        run("ulimit -f 8; MESA_SHADER_CACHE_DISABLE=true gridlight render board -o " + name);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, contains("cannot write " + name));
    CHECK(contents_of(folder() / name) == "old");
  }
  for (const std::string signal : {"INT", "KILL"}) {
    CHECK(run("timeout -s " + signal +
              " 1 gridlight render board -o old.gif --steps 20000 --seconds 600 --rule B2/S")
              .status != 0);
    CHECK(contents_of(folder() / "old.gif") == "old");
  }
  CHECK(names() == std::vector<std::string>{"board", "example", "floor", "old.gif", "old.png"});
}

TEST_CASE_METHOD(Grids, "A picture is the same when no thread can start") {
  for (const std::string ending : {".png", ".gif"}) {
    render("board --steps 5 -o free" + ending);
    // Mesa would wait for ever for threads of its own.
    const Outcome outcome =
        run(fmt::format("ulimit {} && LP_NUM_THREADS=0 MESA_SHADER_CACHE_DISABLE=true timeout -s KILL 60 "
                        "gridlight render board --steps 5 -o limited{}",
                        limits_that_allow_no_thread, ending));
    CAPTURE(ending, outcome.err);
    CHECK((contents_of(folder() / ("limited" + ending)) == contents_of(folder() / ("free" + ending))));
  }
}

TEST_CASE_METHOD(Grids, "An OpenGL that is too old is named by its version, and no package is blamed") {
  for (const std::string version : {"2.1", "3.0", "3.2"}) {
    for (const std::string command : {"gridlight render example -o never.png",
                                      "xvfb-run --auto-servernum timeout 60 gridlight example"}) {
      CAPTURE(version, command);
      const Outcome outcome =
          run(fmt::format("HOME=$PWD MESA_GL_VERSION_OVERRIDE={} {} 2>&1", version, command));
      CHECK(outcome.status == 2);
      CHECK_THAT(outcome.out, contains("has only " + version) && !contains("install"));
    }
  }
}

TEST_CASE_METHOD(Grids, "With no OpenGL at all, render names the packages") {
  const Outcome outcome = run("__EGL_VENDOR_LIBRARY_FILENAMES=none gridlight render example -o never.png");
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, contains("install libgl1"));
}

TEST_CASE_METHOD(Grids, "render goes on to the next EGL device, unless the user has chosen one") {
  const fs::path source = source_folder() / "tests/support/egl/broken_first_device.cpp";
  REQUIRE(run("c++ -std=c++20 -shared -fPIC -o egl.so " + test::quoted(source) + " -Wl,--no-as-needed -lEGL")
              .status == 0);
  const std::string command = "SDL_VIDEO_EGL_DRIVER=$PWD/egl.so gridlight render example -o second.png";
  CHECK(run("SDL_HINT_EGL_DEVICE=0 " + command).status == 2);
  REQUIRE(run(command).status == 0);
  CHECK((read_png(folder() / "second.png").pixels == png("example").pixels));
}

TEST_CASE_METHOD(Grids, "The window's file is one word, whatever it holds") {
  // A pipe is read before the window opens, and the writer waits for that.
  const Outcome outcome = run(R"(mkfifo '[a,b]'
    XDG_RUNTIME_DIR=. timeout 60 gridlight '[a,b]' &
    timeout 20 cp example '[a,b]'; echo $?; wait)");
  CHECK(outcome.out == "0\n");
}

TEST_CASE_METHOD(Grids, "With no display the window says what to run instead") {
  const Outcome outcome = run("XDG_RUNTIME_DIR=. gridlight floor");
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, contains("no display") && contains("gridlight solve"));
}

TEST_CASE_METHOD(Scratch, "render does not write over its input") {
  write("board.txt", example_board);
  CHECK_THAT(run("ln -s board.txt a.png; gridlight render board.txt -o a.png").err,
             contains("would replace the puzzle"));
  CHECK(contents_of(folder() / "board.txt") == example_board);
}

}  // namespace
}  // namespace gridlight
