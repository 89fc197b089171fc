#pragma once

#include <span>
#include <string_view>

namespace gridlight {

/// A file that the build put into the program.
struct EmbeddedFile {
  std::string_view name;
  std::string_view text;
};

// CMake writes these, for the modules that use them.
std::span<const EmbeddedFile> embedded_shaders();
std::span<const EmbeddedFile> embedded_examples();

}  // namespace gridlight
