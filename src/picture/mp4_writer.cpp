#include "picture/mp4_writer.hpp"

#include <fmt/core.h>

#include <fstream>

#include "base/error.hpp"
#include "base/text.hpp"
#include "platform/child_process.hpp"

namespace gridlight::picture {
namespace {

constexpr const char* film_name = "film.mp4";
constexpr const char* log_name = "log";

platform::PipedProgram start_ffmpeg(Size size, int frames_a_second, int coarseness,
                                    const std::filesystem::path& folder, const Job& job) {
  std::vector<std::string> command = {"ffmpeg", "-loglevel", "error"};
  // Without this it exits with 0 when the disk fills up as it ends the file.
  command.emplace_back("-xerror");
  const auto add = [&](std::initializer_list<std::string> words) { command.insert(command.end(), words); };
  add({"-f", "rawvideo", "-pixel_format", "rgb0", "-video_size",
       fmt::format("{}x{}", size.width, size.height)});
  add({"-framerate", std::to_string(frames_a_second), "-i", "pipe:0"});
  // Unless the colours are converted and labelled alike, each player guesses, and shifts them.
  add({"-vf", "scale=out_color_matrix=bt709:out_range=tv:flags=bilinear,format=yuv420p", "-color_range",
       "tv"});
  add({"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"});
  add({"-c:v", "libx264", "-preset", "veryfast", "-crf", std::to_string(coarseness)});
  add({"-movflags", "+faststart", "file:" + (folder / film_name).string()});
  try {
    return {command, folder / log_name, [job] { job.check(); }};
  } catch (const platform::CannotStart& refusal) {
    throw Error(fmt::format("an MP4 needs ffmpeg, which {}; install the package ffmpeg, or make a GIF",
                            refusal.code() == std::errc::no_such_file_or_directory
                                ? "is not on the PATH"
                                : "cannot start (" + refusal.code().message() + ')'));
  }
}

}  // namespace

Mp4Writer::Mp4Writer(Size size, int frames_a_second, int coarseness, const Job& job)
    : ffmpeg_(start_ffmpeg(size, frames_a_second, coarseness, folder_.path(), job)) {}

void Mp4Writer::add_frame(const render::Image& image, int copies) {
  const std::string_view bytes(reinterpret_cast<const char*>(image.pixels.data()),
                               image.pixels.size() * sizeof(render::Pixel));
  for (int copy = 0; copy < copies; ++copy) {
    if (ffmpeg_.write(bytes)) continue;
    ffmpeg_.finish();
    fail();
  }
}

std::uint64_t Mp4Writer::finish() {
  const bool has_succeeded = ffmpeg_.finish();
  std::error_code missing;
  const std::uint64_t bytes = std::filesystem::file_size(folder_.path() / film_name, missing);
  if (!has_succeeded || missing || bytes == 0) fail();
  return bytes;
}

void Mp4Writer::copy_to(ByteSink& sink) const {
  std::ifstream film(folder_.path() / film_name, std::ios::binary);
  std::vector<char> piece(1 << 16);
  while (film.read(piece.data(), std::ssize(piece)).gcount() > 0) {
    sink.write(reinterpret_cast<const unsigned char*>(piece.data()), film.gcount());
    sink.rethrow();
  }
}

void Mp4Writer::fail() const {
  std::string reason;
  std::getline(std::ifstream(folder_.path() / log_name) >> std::ws, reason);
  throw Error(reason.empty() ? "the program ffmpeg failed, and did not say why"
                             : "the program ffmpeg failed: " + printable(reason, 200));
}

}  // namespace gridlight::picture
