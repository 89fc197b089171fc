#include "picture/gif_writer.hpp"

#include <cgif.h>

#include <algorithm>
#include <bit>
#include <new>
#include <utility>

namespace gridlight::picture {
namespace {

/// cgif takes for "as in the frame before" an index past the colours, and at least 3, but ends the file's
/// table at the first power of two that holds the colours alone. With 2^n - 1 of them the index is the
/// table's last.
std::size_t padded_count(std::size_t colours) {
  return std::max<std::size_t>(std::bit_ceil(colours + 1), 4) - 1;
}

}  // namespace

GifWriter::GifWriter(Size size, Palette& palette, ByteSink& sink)
    : palette_(palette), sink_(sink), table_(palette.bytes().begin(), palette.bytes().end()) {
  table_.resize(3 * padded_count(table_.size() / 3));
  CGIF_Config config{};
  config.pGlobalPalette = table_.data();
  config.numGlobalPaletteEntries = static_cast<std::uint16_t>(table_.size() / 3);
  config.attrFlags = CGIF_ATTR_IS_ANIMATED;
  config.numLoops = CGIF_INFINITE_LOOP;
  config.width = static_cast<std::uint16_t>(size.width);
  config.height = static_cast<std::uint16_t>(size.height);
  config.pContext = &sink;
  // The sink remembers a failure itself, so cgif need not unwind from one.
  config.pWriteFn = [](void* context, const std::uint8_t* bytes, std::size_t count) {
    static_cast<ByteSink*>(context)->write(bytes, count);
    return 0;
  };
  gif_ = cgif_newgif(&config);
  if (gif_ == nullptr) throw std::bad_alloc();
}

GifWriter::~GifWriter() {
  if (gif_ != nullptr) cgif_close(gif_);
}

void GifWriter::add_frame(const render::Image& image, int hundredths) {
  palette_.map(image, indexes_);
  CGIF_FrameConfig frame{};
  frame.pImageData = indexes_.data();
  frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
  frame.delay = static_cast<std::uint16_t>(hundredths);
  check(cgif_addframe(gif_, &frame) == CGIF_OK);
}

void GifWriter::finish() { check(cgif_close(std::exchange(gif_, nullptr)) == CGIF_OK); }

void GifWriter::check(bool succeeded) const {
  sink_.rethrow();
  if (!succeeded) throw std::bad_alloc();
}

}  // namespace gridlight::picture
