#include "base/read_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"

namespace gridlight {
namespace {

constexpr std::size_t chunk_bytes = std::size_t{1} << 22;

/// Growing fourfold from here, the last copy is that of just over a quarter of the longest text.
constexpr std::size_t first_pipe_bytes = (std::size_t{1} << 17) + 1;

void check_length(std::uint64_t bytes) {
  if (bytes > max_text_bytes) throw Error("the text is longer than the limit of 2 GiB");
}

class Stream {
 public:
  explicit Stream(const std::filesystem::path& path) {
    Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status {};
    if (!file || fstat(file.get(), &status) != 0) throw system_error("cannot open it");
    if (S_ISDIR(status.st_mode)) throw Error("this is a folder; choose a file in it");
    if (S_ISREG(status.st_mode)) stored_bytes_ = static_cast<std::size_t>(status.st_size);
    stream_.reset(gzdopen(file.get(), "rb"));
    if (!stream_) throw std::bad_alloc();
    file.release();
  }

  /// The size on disk; 0 for a pipe.
  std::size_t stored_bytes() const { return stored_bytes_; }
  std::size_t stored_bytes_read() const { return std::max<z_off_t>(gzoffset(stream_.get()), 1); }
  bool gzipped() const { return gzdirect(stream_.get()) == 0; }

  std::size_t read(char* into, std::size_t most, const Job& job) {
    const int count = gzread(stream_.get(), into, static_cast<unsigned>(std::min(most, chunk_bytes)));
    job.report(stored_bytes_ > 0 ? stored_bytes_read() : 0, std::max<std::size_t>(stored_bytes_, 1));
    int code = Z_OK;
    gzerror(stream_.get(), &code);
    if (code == Z_ERRNO) throw system_error("cannot read it");
    if (code == Z_MEM_ERROR) throw std::bad_alloc();
    if (code == Z_BUF_ERROR) throw Error("the gzip stream is cut off; copy or download the file again");
    if (code != Z_OK) throw Error("the gzip stream is damaged; copy or download the file again");
    return static_cast<std::size_t>(count);
  }

  /// Unpacks the rest without keeping it, to refuse it before the memory is taken, then goes back to `at`.
  void check_unpacked_length(std::size_t at, const Job& job) {
    std::vector<char> scrap(chunk_bytes);
    for (std::size_t total = at; gzeof(stream_.get()) == 0;)
      check_length(total += read(scrap.data(), scrap.size(), job));
    gzseek(stream_.get(), static_cast<z_off_t>(at), SEEK_SET);
  }

 private:
  std::unique_ptr<gzFile_s, int (*)(gzFile)> stream_{nullptr, gzclose};
  std::size_t stored_bytes_ = 0;
};

}  // namespace

FileText read_file(const std::filesystem::path& path, const Job& job, const EarlyCheck& check) {
  Stream stream(path);
  const bool gzipped = stream.gzipped();
  if (!gzipped) check_length(stream.stored_bytes());

  // One byte to spare shows the end of a plain file without growing the buffer.
  Buffer<char> bytes(stream.stored_bytes() > 0 ? stream.stored_bytes() + 1 : first_pipe_bytes, Fill::none);
  std::size_t size = 0;
  std::size_t next_check = chunk_bytes;
  bool length_is_open = gzipped && stream.stored_bytes() > 0;
  while (const std::size_t count = stream.read(bytes.data() + size, bytes.size() - size, job)) {
    check_length(size += count);
    if (size >= next_check) {
      next_check = size + size / 8;
      if (check) check({bytes.data(), size});
      if (length_is_open && size / stream.stored_bytes_read() * stream.stored_bytes() > max_text_bytes / 2) {
        stream.check_unpacked_length(size, job);
        length_is_open = false;
      }
    }
    if (size == bytes.size()) {
      Buffer<char> larger(std::min<std::size_t>(4 * size, max_text_bytes + 1), Fill::none);
      for (std::size_t at = 0; at < size; at += chunk_bytes) {
        job.check();
        std::copy_n(&bytes[at], std::min(chunk_bytes, size - at), &larger[at]);
      }
      bytes = std::move(larger);
    }
  }
  bytes.truncate(size);
  return {std::move(bytes), gzipped};
}

}  // namespace gridlight
