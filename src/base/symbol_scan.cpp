#include "base/symbol_scan.hpp"

#include <cstring>

#include "base/geometry.hpp"
#include "base/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "base/symbol_scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridlight::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<std::uint8_t, 64> bytes;

HWY_INLINE std::uint64_t to_bits(hn::Mask<decltype(bytes)> mask) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(bytes, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

template <std::size_t Different>
std::int64_t scan_for(std::string_view text, Size size, std::size_t stride, Symbols symbols,
                      std::uint64_t* marks) {
  std::int64_t marked = 0;
  std::uint64_t strays = 0;
  const auto scan_chunk = [&](const char* chunk, std::uint64_t wanted) HWY_ATTR {
    std::uint64_t dots = 0;
    std::uint64_t known = 0;
    for (std::size_t lane = 0; lane < 64; lane += hn::Lanes(bytes)) {
      const auto cells = hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(chunk) + lane);
      auto is_symbol = hn::Eq(cells, hn::Set(bytes, symbols[0]));
      for (std::size_t i = 1; i < Different; ++i)
        is_symbol = hn::Or(is_symbol, hn::Eq(cells, hn::Set(bytes, symbols[i])));
      dots |= to_bits(hn::Eq(cells, hn::Set(bytes, '.'))) << lane;
      known |= to_bits(is_symbol) << lane;
    }
    const std::uint64_t word = ~dots & wanted;
    strays |= word & ~known;
    marked += __builtin_popcountll(word);
    *marks++ = word;
  };

  const std::size_t last_chunk = (size.width - 1) / 64 * 64;
  const std::uint64_t last_wanted = low_bits((size.width - 1) % 64 + 1);
  for (int y = 0; y < size.height; ++y) {
    const std::size_t row = y * stride;
    for (std::size_t at = 0; at < last_chunk; at += 64) scan_chunk(&text[row + at], ~std::uint64_t{0});
    if (const std::size_t at = row + last_chunk; at + 64 <= text.size()) {
      scan_chunk(&text[at], last_wanted);
    } else {
      std::array<char, 64> tail{};
      std::memcpy(tail.data(), &text[at], text.size() - at);
      scan_chunk(tail.data(), last_wanted);
    }
  }
  return strays == 0 ? marked : -1;
}

std::int64_t scan(std::string_view text, Size size, std::size_t stride, Symbols symbols,
                  std::uint64_t* marks) {
  return (symbols[0] == symbols[1] ? scan_for<1> : scan_for<4>)(text, size, stride, symbols, marks);
}

}  // namespace
}  // namespace gridlight::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridlight {

std::int64_t scan_symbols(std::string_view text, Size size, std::size_t stride, Symbols symbols,
                          std::uint64_t* marks) {
  return pick<decltype(scan_symbols)>(GRIDLIGHT_BUILDS_OF(scan))(text, size, stride, symbols, marks);
}

}  // namespace gridlight
#endif
