#pragma once

#include <cstdint>
#include <vector>

#include "picture/byte_sink.hpp"
#include "picture/palette.hpp"
#include "render/renderer.hpp"

struct st_gif;

namespace gridlight::picture {

/// Encodes a looping GIF a frame at a time, and stores only what changes.
class GifWriter {
 public:
  GifWriter(Size size, Palette& palette, ByteSink& sink);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  ~GifWriter();

  void add_frame(const render::Image& image, int hundredths);
  void finish();

 private:
  void check(bool succeeded) const;

  Palette& palette_;
  ByteSink& sink_;
  std::vector<std::uint8_t> table_;  ///< the palette, padded with colours that no pixel has
  std::vector<std::uint8_t> indexes_;
  st_gif* gif_;
};

}  // namespace gridlight::picture
