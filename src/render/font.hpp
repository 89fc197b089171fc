#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "base/read_file.hpp"

struct stbtt_fontinfo;

namespace gridlight::render {

enum class Face { regular, bold, icons };

/// Throws an error that names the package if the font is not installed.
FileText read_font(Face face);

/// A line of text as ink, a byte a pixel.
struct Lettering {
  Size size;
  Point baseline;  ///< where the text starts
  int advance = 0;
  std::vector<std::uint8_t> ink;
};

class Font {
 public:
  explicit Font(Face face);
  ~Font();

  /// Takes one character, as UTF-8.
  bool has(std::string_view character) const;
  Lettering write(std::string_view text, int pixels) const;

 private:
  FileText file_;
  std::unique_ptr<stbtt_fontinfo> info_;
};

}  // namespace gridlight::render
