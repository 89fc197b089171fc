#include "render/font.hpp"

#include <fmt/core.h>
#include <stb_truetype.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/error.hpp"

namespace gridlight::render {

FileText read_font(Face face) {
  constexpr std::array<const char*, 3> paths = {GRIDLIGHT_FONT_REGULAR, GRIDLIGHT_FONT_BOLD,
                                                GRIDLIGHT_FONT_ICONS};
  const char* const path = paths[static_cast<std::size_t>(face)];
  try {
    return read_file(path);
  } catch (const std::runtime_error&) {
    throw Error(fmt::format("the font {} is missing; install fonts-inter and fonts-font-awesome", path));
  }
}

Font::Font(Face face) : file_(read_font(face)), info_(std::make_unique<stbtt_fontinfo>()) {
  if (stbtt_InitFont(info_.get(), reinterpret_cast<const unsigned char*>(file_.bytes.data()), 0) == 0)
    throw Error("a font is damaged; install fonts-inter again");
}

Font::~Font() = default;

bool Font::has(std::string_view character) const {
  return stbtt_FindGlyphIndex(info_.get(),
                              static_cast<int>(utf8::peek_next(character.begin(), character.end()))) != 0;
}

Lettering Font::write(std::string_view text, int pixels) const {
  const float scale = stbtt_ScaleForMappingEmToPixels(info_.get(), static_cast<float>(pixels));
  std::vector<std::pair<int, float>> glyphs;
  float pen = 0;
  for (const auto* at = text.begin(); at != text.end();) {
    const int glyph = stbtt_FindGlyphIndex(info_.get(), static_cast<int>(utf8::next(at, text.end())));
    if (!glyphs.empty())
      pen += scale * static_cast<float>(stbtt_GetGlyphKernAdvance(info_.get(), glyphs.back().first, glyph));
    glyphs.emplace_back(glyph, pen);
    int advance = 0;
    stbtt_GetGlyphHMetrics(info_.get(), glyph, &advance, nullptr);
    pen += scale * static_cast<float>(advance);
  }

  const int advance = static_cast<int>(std::lround(pen));
  Lettering line = {{advance + pixels, 2 * pixels}, {pixels / 2, 3 * pixels / 2}, advance, {}};
  line.ink.resize(line.size.area());
  for (const auto& [glyph, x] : glyphs) {
    Size size;
    Point offset;
    unsigned char* const bitmap =
        stbtt_GetGlyphBitmapSubpixel(info_.get(), scale, scale, x - std::floor(x), 0, glyph, &size.width,
                                     &size.height, &offset.x, &offset.y);
    const Point corner = line.baseline + offset + Point{static_cast<int>(std::floor(x)), 0};
    const Box box = Box::at(corner, size).clipped_to(Box::at({}, line.size));
    for (int row = box.top; row < box.bottom; ++row) {
      for (int column = box.left; column < box.right; ++column) {
        std::uint8_t& ink = line.ink[row * line.size.width + column];
        ink = std::max(ink, bitmap[(row - corner.y) * size.width + column - corner.x]);
      }
    }
    stbtt_FreeBitmap(bitmap, nullptr);
  }
  return line;
}

}  // namespace gridlight::render
