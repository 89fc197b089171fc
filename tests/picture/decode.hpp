// Reads pictures back with other code than wrote them.
#pragma once

#include <gif_lib.h>
#include <png.h>

#include <algorithm>
#include <catch.hpp>
#include <filesystem>
#include <vector>

#include "base/geometry.hpp"

namespace gridlight::test {

struct Picture {
  Size size;
  std::vector<std::array<unsigned char, 3>> pixels;
  int hundredths = 0;

  const auto& at(Point p) const { return pixels[std::size_t{1} * p.y * size.width + p.x]; }
  int brightness(Point p) const { return at(p)[0] + at(p)[1] + at(p)[2]; }
};

inline Picture read_png(const std::filesystem::path& path) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  REQUIRE(png_image_begin_read_from_file(&image, path.c_str()) != 0);
  image.format = PNG_FORMAT_RGB;
  Picture picture{{static_cast<int>(image.width), static_cast<int>(image.height)}, {}};
  picture.pixels.resize(picture.size.area());
  REQUIRE(png_image_finish_read(&image, nullptr, picture.pixels.data(), 0, nullptr) != 0);
  return picture;
}

struct Animation {
  std::vector<Picture> frames;  ///< as they look, each over the one before
  bool loops = false;
  bool has_one_palette = true;
};

inline Animation read_gif(const std::filesystem::path& path) {
  GifFileType* const gif = DGifOpenFileName(path.c_str(), nullptr);
  REQUIRE(gif != nullptr);
  REQUIRE(DGifSlurp(gif) == GIF_OK);
  Animation animation;
  Picture screen{{gif->SWidth, gif->SHeight}, {}};
  screen.pixels.resize(screen.size.area());
  for (int i = 0; i < gif->ImageCount; ++i) {
    const SavedImage& frame = gif->SavedImages[i];
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif, i, &control);
    animation.has_one_palette &= frame.ImageDesc.ColorMap == nullptr;
    for (int block = 0; block < frame.ExtensionBlockCount; ++block)
      animation.loops |= frame.ExtensionBlocks[block].Function == APPLICATION_EXT_FUNC_CODE;
    const GifImageDesc& box = frame.ImageDesc;
    // giflib lets an index outside the table pass. Other programs refuse the file.
    REQUIRE(control.TransparentColor < gif->SColorMap->ColorCount);
    REQUIRE(*std::max_element(frame.RasterBits, frame.RasterBits + box.Width * box.Height) <
            gif->SColorMap->ColorCount);
    for (int at = 0; at < box.Width * box.Height; ++at) {
      if (frame.RasterBits[at] == control.TransparentColor) continue;
      const GifColorType colour = gif->SColorMap->Colors[frame.RasterBits[at]];
      screen.pixels[(box.Top + at / box.Width) * gif->SWidth + box.Left + at % box.Width] = {
          colour.Red, colour.Green, colour.Blue};
    }
    screen.hundredths = control.DelayTime;
    animation.frames.push_back(screen);
  }
  DGifCloseFile(gif, nullptr);
  return animation;
}

}  // namespace gridlight::test
