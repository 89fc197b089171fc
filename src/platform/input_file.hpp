#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>

#include "platform/descriptor.hpp"

namespace gridlight::platform {

/// A file, a pipe, or standard input for "-".
class InputFile {
 public:
  explicit InputFile(const std::filesystem::path& path);

  /// The size on disk; 0 for a pipe.
  std::size_t size() const { return size_; }

  /// How many bytes came, which is 0 at the end. Nothing if a signal came first.
  std::optional<std::size_t> read(char* into, std::size_t most);

  /// Not for a pipe.
  void go_back(std::size_t bytes);

 private:
  Descriptor file_;
  std::size_t size_ = 0;
};

}  // namespace gridlight::platform
