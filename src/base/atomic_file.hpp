#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/descriptor.hpp"

namespace gridlight {

/// A file that takes the place of `path` on commit(), whole or not at all. A link is followed, and an old
/// file's permissions are kept. A pipe or a device cannot be replaced, so it is written directly.
class AtomicFile {
 public:
  explicit AtomicFile(const std::filesystem::path& path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail() const;
  std::filesystem::path draft_name() const;

  std::string shown_name_;
  std::filesystem::path target_;
  std::filesystem::path draft_;  ///< empty while the draft has no name
  Descriptor file_;
  bool direct_ = false;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace gridlight
