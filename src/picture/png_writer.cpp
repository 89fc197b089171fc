#include "picture/png_writer.hpp"

#include <png.h>

#include <new>
#include <utility>

namespace gridlight::picture {

PngWriter::PngWriter(Size size, ByteSink& sink)
    : size_(size),
      sink_(sink),
      png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr)),
      info_(png_create_info_struct(png_)) {}

PngWriter::~PngWriter() { png_destroy_write_struct(&png_, &info_); }

void PngWriter::guarded(const std::function<void()>& call_libpng) {
  // The size was checked, so all that libpng can fail at is getting memory.
  if (info_ == nullptr) throw std::bad_alloc();
  if (setjmp(png_jmpbuf(png_)) != 0) throw std::bad_alloc();
  call_libpng();
  sink_.rethrow();
}

void PngWriter::add_rows(const render::Image& band, const Job& job) {
  if (!std::exchange(started_, true)) {
    guarded([&] {
      const auto write = [](png_structp png, png_bytep bytes, std::size_t count) {
        static_cast<ByteSink*>(png_get_io_ptr(png))->write(bytes, count);
      };
      png_set_write_fn(png_, &sink_, write, [](png_structp) {});
      png_set_IHDR(png_, info_, size_.width, size_.height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                   PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
      // A grid repeats a few cells exactly, which deflate finds best with no filter in the way.
      png_set_filter(png_, 0, PNG_FILTER_NONE);
      png_set_compression_level(png_, 4);
      png_write_info(png_, info_);
      png_set_filler(png_, 0, PNG_FILLER_AFTER);
    });
  }
  for (int y = 0; y < band.size.height; ++y) {
    job.check();
    const auto* const row =
        reinterpret_cast<png_const_bytep>(&band.pixels[std::size_t{1} * y * band.size.width]);
    guarded([&] { png_write_row(png_, row); });
  }
}

void PngWriter::finish() {
  guarded([&] { png_write_end(png_, nullptr); });
}

}  // namespace gridlight::picture
