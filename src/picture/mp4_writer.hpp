#pragma once

#include "base/job.hpp"
#include "picture/byte_sink.hpp"
#include "platform/files.hpp"
#include "platform/piped_program.hpp"
#include "render/renderer.hpp"

namespace gridlight::picture {

/// Has ffmpeg encode an MP4 that phones and browsers play: H.264 in yuv420p. Both sides must be even.
class Mp4Writer {
 public:
  /// x264's rate factor. Each 6 more halve the bytes, roughly.
  static constexpr int finest_coarseness = 20;
  static constexpr int greatest_coarseness = 38;

  /// Throws an error that says what to install if there is no ffmpeg.
  Mp4Writer(Size size, int frames_a_second, int coarseness, const Job& job);

  void add_frame(const render::Image& image, int copies);
  /// Returns the film's bytes.
  std::uint64_t finish();
  void copy_to(ByteSink& sink) const;

 private:
  [[noreturn]] void fail() const;

  // ffmpeg goes back in its file to put the index first, so it cannot write to a pipe.
  platform::TemporaryFolder folder_{"gridlight-film"};
  platform::PipedProgram ffmpeg_;
};

}  // namespace gridlight::picture
