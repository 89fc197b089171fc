#include "base/read_file.hpp"

#include <algorithm>
#include <vector>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text_stream.hpp"

namespace gridlight {
namespace {

constexpr std::size_t chunk_bytes = std::size_t{1} << 22;

/// Growing fourfold from here, the last copy is that of just over a quarter of the longest text.
constexpr std::size_t first_pipe_bytes = (std::size_t{1} << 17) + 1;

void check_length(std::uint64_t bytes) {
  if (bytes > max_text_bytes) throw Error("the text is longer than the limit of 2 GiB");
}

/// Unpacks the rest without keeping it, to refuse it before the memory is taken. Then goes back to `at`.
void check_unpacked_length(TextStream& stream, std::size_t at) {
  std::vector<char> scrap(chunk_bytes);
  std::size_t total = at;
  while (const std::size_t count = stream.read(scrap.data(), scrap.size())) check_length(total += count);
  stream.rewind();
  while (const std::size_t count = stream.read(scrap.data(), std::min(at, scrap.size()))) at -= count;
}

}  // namespace

FileText read_file(const std::filesystem::path& path, const Job& job, const EarlyCheck& check) {
  TextStream stream(path, job);
  const bool gzipped = stream.is_gzipped();
  if (!gzipped) check_length(stream.stored_bytes());

  // One byte to spare shows the end of a plain file without growing the buffer.
  Buffer<char> bytes(stream.stored_bytes() > 0 ? stream.stored_bytes() + 1 : first_pipe_bytes, Fill::none);
  std::size_t size = 0;
  std::size_t next_check = chunk_bytes;
  bool length_is_open = gzipped && stream.stored_bytes() > 0;
  while (const std::size_t count =
             stream.read(bytes.data() + size, std::min(bytes.size() - size, chunk_bytes))) {
    check_length(size += count);
    if (size >= next_check) {
      next_check = size + size / 8;
      if (check) check({bytes.data(), size});
      if (length_is_open && size / stream.stored_bytes_read() * stream.stored_bytes() > max_text_bytes / 2) {
        check_unpacked_length(stream, size);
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
