#include "base/text_stream.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace gridlight {
namespace {

constexpr std::string_view gzip_mark = "\x1f\x8b";
constexpr std::size_t read_ahead_bytes = std::size_t{1} << 16;
/// Added to the size of the window, this asks zlib for gzip's wrapper.
constexpr int gzip_wrapper = 16;

}  // namespace

TextStream::TextStream(const std::filesystem::path& path, const Job& job)
    : file_(path), job_(job), read_ahead_(read_ahead_bytes, Fill::none) {
  if (!is_at_gzip_member()) return;
  inflater_ = {new z_stream{}, [](z_stream* stream) {
                 inflateEnd(stream);
                 delete stream;
               }};
  if (inflateInit2(inflater_.get(), MAX_WBITS + gzip_wrapper) != Z_OK) throw std::bad_alloc();
}

std::size_t TextStream::read(char* into, std::size_t most) {
  if (is_gzipped()) return inflate_into(into, most);
  if (waiting_.empty()) return read_stored(into, most);
  const std::size_t count = waiting_.copy(into, most);
  waiting_.remove_prefix(count);
  return count;
}

void TextStream::rewind() {
  file_.go_back(std::exchange(stored_bytes_read_, 0));
  waiting_ = {};
  is_between_members_ = true;
}

std::size_t TextStream::read_stored(char* into, std::size_t most) {
  std::optional<std::size_t> count;
  while (!count) {
    job_.report(std::min(stored_bytes_read_, stored_bytes()), std::max<std::size_t>(stored_bytes(), 1));
    count = file_.read(into, most);
  }
  stored_bytes_read_ += *count;
  return *count;
}

bool TextStream::wait_for(std::size_t count) {
  while (waiting_.size() < count) {
    const std::size_t kept = std::string(waiting_).copy(read_ahead_.data(), waiting_.size());
    const std::size_t added = read_stored(&read_ahead_[kept], read_ahead_.size() - kept);
    waiting_ = {read_ahead_.data(), kept + added};
    if (added == 0) return false;
  }
  return true;
}

bool TextStream::is_at_gzip_member() { return wait_for(gzip_mark.size()) && waiting_.starts_with(gzip_mark); }

std::size_t TextStream::inflate_into(char* into, std::size_t most) {
  z_stream& stream = *inflater_;
  stream.next_out = reinterpret_cast<Bytef*>(into);
  stream.avail_out = static_cast<uInt>(most);
  while (stream.avail_out > 0) {
    if (is_between_members_) {
      if (!is_at_gzip_member()) {
        skip_padding();
        break;
      }
      inflateReset(&stream);
    }
    if (!wait_for(1)) throw Error("the gzip stream is cut off; copy or download the file again");
    stream.next_in = reinterpret_cast<const Bytef*>(waiting_.data());
    stream.avail_in = static_cast<uInt>(waiting_.size());
    const int outcome = inflate(&stream, Z_NO_FLUSH);
    waiting_.remove_prefix(waiting_.size() - stream.avail_in);
    if (outcome == Z_MEM_ERROR) throw std::bad_alloc();
    if (outcome != Z_OK && outcome != Z_STREAM_END)
      throw Error("the gzip stream is damaged; copy or download the file again");
    is_between_members_ = outcome == Z_STREAM_END;
  }
  job_.check();
  return most - stream.avail_out;
}

/// Tapes pad with zeros, and editors add a line end.
void TextStream::skip_padding() {
  for (std::size_t skipped = 0; wait_for(1); waiting_ = {}) {
    skipped += waiting_.size();
    const bool is_padding = std::ranges::all_of(waiting_, [](char c) { return c == '\0' || is_space(c); });
    if (!is_padding || skipped > read_ahead_bytes)
      throw Error("something else follows the gzip stream; unpack the file, and add that to it");
  }
}

}  // namespace gridlight
