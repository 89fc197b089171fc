#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "base/buffer.hpp"
#include "base/job.hpp"

namespace gridlight {

struct FileText {
  Buffer<char> bytes;
  bool gzipped = false;

  std::string_view view() const { return {bytes.data(), bytes.size()}; }
};

/// Sees the text so far now and then, and throws if no ending could make it acceptable.
using EarlyCheck = std::function<void(std::string_view)>;

/// Reads a file, or standard input for "-", gzipped or not, up to the limit on text.
FileText read_file(const std::filesystem::path& path, const Job& job = {}, const EarlyCheck& check = {});

}  // namespace gridlight
