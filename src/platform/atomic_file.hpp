#pragma once

#include <filesystem>
#include <string_view>

#include "platform/descriptor.hpp"

namespace gridlight::platform {

/// A file that takes the place of `path` on commit(), whole or not at all. A symbolic link is followed, and
/// an old file's permissions are kept, with its owner and group where the system allows. A pipe, a device or
/// a stream such as /dev/stdout cannot be replaced, so it is written directly.
class AtomicFile {
 public:
  explicit AtomicFile(std::filesystem::path path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  /// Does the slow part of commit() ahead of it.
  void flush();
  void commit();

 private:
  void open_device();
  void open_draft();
  [[noreturn]] void fail() const;
  std::filesystem::path draft_name() const;

  std::filesystem::path path_;
  std::filesystem::path target_;  ///< what the draft will replace; empty when writing directly
  std::filesystem::path draft_;   ///< empty while the draft has no name
  Descriptor file_;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace gridlight::platform
