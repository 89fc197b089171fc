#include "picture/gif_writer.hpp"

#include <catch.hpp>

#include "picture/decode.hpp"
#include "support/shell.hpp"

namespace gridlight::picture {
namespace {

/// A row of `colours` reds, over and over. The last frame differs from the first at both ends alone.
std::array<render::Image, 2> frames_of(int colours) {
  render::Image first({256, 1});
  for (int x = 0; x < first.size.width; ++x) first.pixels[x] = x % colours;
  render::Image last = first;
  for (const int x : {0, first.size.width - 1}) last.pixels[x] = (first.pixels[x] + 1) % colours;
  return {first, last};
}

TEST_CASE("A GIF of any number of colours decodes to its frames, with every index inside its table") {
  const test::Scratch scratch;
  for (int colours = 1; colours <= static_cast<int>(Palette::most_colours); ++colours) {
    CAPTURE(colours);
    const auto frames = frames_of(colours);
    Histogram histogram;
    histogram.add(frames.front());
    Palette palette(histogram);
    std::string bytes;
    ByteSink sink([&](std::string_view more) { bytes += more; });
    GifWriter writer(frames.front().size, palette, sink);
    for (const render::Image& frame : frames) writer.add_frame(frame, 10);
    writer.finish();

    const test::Picture last = test::read_gif(scratch.write("out.gif", bytes)).frames.back();
    for (int x = 0; x < last.size.width; ++x) REQUIRE(last.at({x, 0})[0] == frames.back().pixels[x]);
  }
}

}  // namespace
}  // namespace gridlight::picture
