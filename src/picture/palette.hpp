#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "base/buffer.hpp"
#include "render/renderer.hpp"

namespace gridlight::picture {

/// How often each colour was seen.
class Histogram {
 public:
  void add(const render::Image& image);
  const std::unordered_map<render::Pixel, std::uint64_t>& counts() const { return counts_; }

 private:
  std::unordered_map<render::Pixel, std::uint64_t> counts_;
};

/// One set of colours for a whole GIF. The pictures hold few colours, along a few ramps, so at full precision
/// a palette follows them closely and needs no dithering. (giflib's quantizer keeps 5 bits, which bands a
/// glow.)
class Palette {
 public:
  /// One index is left over, for "as in the frame before".
  static constexpr std::size_t most_colours = 255;

  explicit Palette(const Histogram& histogram);

  /// Red, green and blue of each colour.
  std::span<std::uint8_t> bytes() { return bytes_; }

  /// The index of the nearest colour for each pixel.
  void map(const render::Image& image, std::vector<std::uint8_t>& indexes);

 private:
  std::uint8_t nearest(render::Pixel pixel) const;

  std::vector<std::uint8_t> bytes_;
  std::array<std::vector<float>, 3> by_channel_;
  Buffer<std::uint8_t> known_;  ///< by colour: its index + 1, or 0
};

}  // namespace gridlight::picture
