#include <fmt/core.h>

#include "picture/flash_meter.hpp"
#include "picture/grids.hpp"

namespace gridlight {
namespace {

using namespace test;
namespace fs = std::filesystem;

struct Films : Grids {
  /// What ffprobe says of out.mp4.
  std::string probe(const std::string& keys) const {
    return run("ffprobe -v error -of csv=p=0 -show_entries stream=" + keys + " out.mp4").out;
  }

  std::vector<Picture> frames_of_mp4(Size size) const {
    const std::string bytes = run("ffmpeg -v error -i out.mp4 -f rawvideo -pix_fmt rgb24 -").out;
    std::vector<Picture> frames(bytes.size() / 3 / size.area(), {size, {}});
    for (std::size_t i = 0; i < frames.size(); ++i) {
      frames[i].pixels.resize(size.area());
      std::copy_n(&bytes[3 * i * size.area()], 3 * size.area(), frames[i].pixels.front().data());
    }
    return frames;
  }

  /// The shell's words for a run in which `script` stands in for ffmpeg.
  std::string with_ffmpeg(const std::string& script) const {
    fs::create_directory(folder() / "bin");
    fs::permissions(write("bin/ffmpeg", "#!/bin/bash\n" + script), fs::perms::owner_all);
    return "mkdir -p tmp; TMPDIR=$PWD/tmp PATH=$PWD/bin:$PATH ";
  }
};

TEST_CASE_METHOD(Films, "An MP4 is H.264 that any player takes, and as long as was asked") {
  render("board --steps 5 --cell 7 --seconds 2.5 -o out.mp4");
  CHECK(probe("codec_name,pix_fmt,color_space,r_frame_rate,duration") ==
        "h264,yuv420p,bt709,30/1,2.500000\n");
  const std::string bytes = contents_of(folder() / "out.mp4");
  CHECK(bytes.find("moov") < bytes.find("mdat"));
  render("board --steps 0 --cell 7 --bare --seconds 0.1 -o out.mp4");
  CHECK(probe("width,height,nb_frames") == "330,218,3\n");
}

TEST_CASE_METHOD(Films, "An MP4 opens and ends on the last step, and fades from each step to the next") {
  render("board --steps 4 --cell 10 --bare --seconds 6 -o out.mp4");
  const std::vector<Picture> frames = frames_of_mp4({470, 310});
  REQUIRE(frames.size() == 180);
  check_cells(frames.front(), plain_run(board, 4), 10);
  for (int step = 0; step < 4; ++step) check_cells(frames[20 + 30 * step], plain_run(board, step), 10);
  CHECK(distance(frames.back(), png("board --steps 4 --cell 10 --bare")) < 8);
  const double whole_change = distance(frames[50], frames[80]);
  for (int i = 50; i < 80; ++i) CHECK(distance(frames[i], frames[i + 1]) < whole_change / 4);
}

TEST_CASE_METHOD(Films,
                 "--max-size holds for an MP4, by its quality and then its picture, or it is refused") {
  const std::string command =
      "gridlight render board --steps 12 --seconds 1.5 --cell 8 -o out.mp4 --max-size ";
  CHECK_THAT(run(command + "100K").err, contains("reduced the quality") && !contains("picture"));
  CHECK(fs::file_size(folder() / "out.mp4") <= 100'000);
  CHECK_THAT(run(command + "14K").err, contains("reduced the picture"));
  CHECK(fs::file_size(folder() / "out.mp4") <= 14'000);
  CHECK(probe("duration") == "1.500000\n");
  CHECK_THAT(run(command + "1K").err, contains("cannot be made to fit"));
  CHECK(probe("duration") == "1.500000\n");
}

TEST_CASE_METHOD(Films, "An ffmpeg that is missing, fails or hangs leaves the old file whole, and no other") {
  write("old.mp4", "old");
  const std::string command = test::quoted(gridlight_program()) + " render board --seconds 1 -o old.mp4";
  CHECK_THAT(run("PATH=/nowhere " + command).err, contains("install the package ffmpeg"));
  for (const auto& [script, message] :
       {std::pair("echo \"Unknown encoder 'libx264'\" >&2; exit 1",
                  "ffmpeg failed: Unknown encoder 'libx264'"),
        {"head -c 5000000 >/dev/null; kill -KILL $$", "ffmpeg failed"},
        {"cat >/dev/null", "ffmpeg failed"},
        {"cat >/dev/null; out=${*: -1}; echo half >\"${out#file:}\"; echo No space left >&2; exit 1",
         "No space left"}}) {
    const Outcome outcome = run(with_ffmpeg(script) + command);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, contains(message));
  }
  // It stops the export as Ctrl+C would, and never reads.
  CHECK(
      run(with_ffmpeg("echo $$ >id; kill -TERM $PPID; sleep 600") + "timeout -s KILL 60 " + command).status !=
      2);
  CHECK(run("kill -0 $(<id)").status != 0);
  CHECK(contents_of(folder() / "old.mp4") == "old");
  CHECK(fs::is_empty(folder() / "tmp"));
}

TEST_CASE_METHOD(Films,
                 "A title takes the place of the puzzle's name, and one that cannot be shown is refused") {
  const Picture named = png("example");
  const Picture titled = png("example --title 'Свет: 100% [mine] {}'");
  const auto first_row_after_title = named.pixels.begin() + 45 * named.size.width;
  CHECK(std::mismatch(named.pixels.begin(), named.pixels.end(), titled.pixels.begin()).first <
        first_row_after_title);
  CHECK(std::equal(first_row_after_title, named.pixels.end(), titled.pixels.begin() + 45 * named.size.width));
  CHECK(png("example --title ''").size.height < named.size.height);

  const Picture long_title = png("example --title " + std::string(100, 'W'));
  for (int y = 0; y < 45; ++y) CHECK(long_title.at({named.size.width - 20, y}) == long_title.at({0, 0}));
  CHECK_THAT(run("gridlight render example --title 'Day 16 🎄' -o never.png").err, contains("no '🎄'"));
  CHECK_THAT(run("gridlight render example --title $'a\\xffb' -o never.png").err, contains("font has no"));
  CHECK_THAT(run("gridlight render example --title a --bare -o never.png").err,
             contains("part of the caption"));
}

TEST_CASE_METHOD(Films, "--region films a part of the grid") {
  Grid part = plain_run(board, 30);
  part = {part.begin() + 20, part.end()};
  for (std::string& row : part) row = row.substr(5, 20);
  check_cells(gif("board --steps 30 --region 5,20,20x99 --bare --cell 8").frames.back(), part, 8);
  CHECK_THAT(run("gridlight render board --region 47,0,5x5 -o never.png").err, contains("outside the grid"));
  CHECK_THAT(run("gridlight render board --region 1,2 -o never.png").err, contains("such as 10,20,40x30"));
}

TEST_CASE_METHOD(Films, "A film that would flash is slowed, and others are not") {
  // Under this rule every light changes at every step.
  const std::string strobe = "gridlight render board --rule B012345678/S --bare --cell 2 ";
  CHECK_THAT(run(strobe + "-o out.gif").err, contains("would flash"));
  const Animation animation = read_gif(folder() / "out.gif");
  CHECK(animation.frames.size() == 102);
  CHECK(std::ranges::min(animation.frames, {}, &Picture::hundredths).hundredths >= 20);

  CHECK_THAT(run(strobe + "--steps 30 --seconds 3 -o out.mp4").err, contains("would flash"));
  const std::vector<Picture> frames = frames_of_mp4({94, 62});
  REQUIRE(frames.size() == 90);
  int changes = 0;
  for (std::size_t i = 1; i < frames.size(); ++i) changes += distance(frames[i - 1], frames[i]) > 20;
  CHECK(changes <= 15);
  CHECK(run("gridlight render board --bare --cell 2 -o out.gif").err.empty());
}

TEST_CASE_METHOD(Films, "A film that is slowed keeps the size at which it then fits") {
  const std::string strobe = "gridlight render board --rule B012345678/S --bare --cell 9 --seconds 3 ";
  run(strobe + "-o free.gif");
  run(strobe + "-o out.gif --max-size " + std::to_string(fs::file_size(folder() / "free.gif")));
  CHECK((contents_of(folder() / "out.gif") == contents_of(folder() / "free.gif")));
}

TEST_CASE_METHOD(Films, "A pattern's name is its title, if the font can show it") {
  const std::string cells = "x = 3, y = 1\n3o!\n";
  write("named", "#N Blinker\n" + cells);
  write("foreign", "#N 光\n" + cells);
  write("nameless", cells);
  CHECK((png("named").pixels == png("nameless --title Blinker").pixels));
  CHECK((png("foreign").pixels == png("nameless").pixels));
}

TEST_CASE("The flash meter goes by the rate, the area and the contrast") {
  const auto is_unsafe = [](double changes_a_second, int side, render::Pixel bright) {
    picture::FlashMeter meter;
    for (int i = 0; i < 30; ++i) {
      render::Image frame({300, 300});
      for (int at = 0; at < side * side; ++at)
        frame.pixels[(100 + at / side) * 300 + 100 + at % side] = bright * (i % 2);
      meter.add(frame, 1 / changes_a_second);
    }
    return meter.is_unsafe();
  };
  CHECK(is_unsafe(7, 60, 0xFFFFFF));
  CHECK_FALSE(is_unsafe(5.9, 200, 0xFFFFFF));
  CHECK_FALSE(is_unsafe(30, 42, 0xFFFFFF));
  CHECK_FALSE(is_unsafe(30, 200, 0x505050));
}

}  // namespace
}  // namespace gridlight
