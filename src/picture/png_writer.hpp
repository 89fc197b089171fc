#pragma once

#include "base/job.hpp"
#include "picture/byte_sink.hpp"
#include "render/renderer.hpp"

struct png_struct_def;
struct png_info_def;

namespace gridlight::picture {

/// Encodes a PNG a band of rows at a time.
class PngWriter {
 public:
  PngWriter(Size size, ByteSink& sink);
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter();

  void add_rows(const render::Image& band, const Job& job);
  void finish();

 private:
  void guarded(const std::function<void()>& call_libpng);

  Size size_;
  ByteSink& sink_;
  bool started_ = false;
  png_struct_def* png_;
  png_info_def* info_;
};

}  // namespace gridlight::picture
