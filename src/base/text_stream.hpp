#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "base/buffer.hpp"
#include "base/job.hpp"
#include "platform/input_file.hpp"

struct z_stream_s;

namespace gridlight {

/// The bytes of a file, unpacked if it is gzipped. (zlib's gzread() drops what follows a stream in silence.)
class TextStream {
 public:
  TextStream(const std::filesystem::path& path, const Job& job);

  bool is_gzipped() const { return inflater_ != nullptr; }
  /// The size on disk; 0 for a pipe.
  std::size_t stored_bytes() const { return file_.size(); }
  std::size_t stored_bytes_read() const { return stored_bytes_read_; }

  /// How many bytes came, which is 0 only at the end.
  std::size_t read(char* into, std::size_t most);

  /// Starts again. Not for a pipe.
  void rewind();

 private:
  std::size_t read_stored(char* into, std::size_t most);
  /// Reads ahead until `count` bytes are waiting. False if the file ends first.
  bool wait_for(std::size_t count);
  bool is_at_gzip_member();
  std::size_t inflate_into(char* into, std::size_t most);
  void skip_padding();

  platform::InputFile file_;
  Job job_;
  std::size_t stored_bytes_read_ = 0;
  Buffer<char> read_ahead_;
  std::string_view waiting_;  ///< in `read_ahead_`
  std::shared_ptr<z_stream_s> inflater_;
  bool is_between_members_ = true;
};

}  // namespace gridlight
