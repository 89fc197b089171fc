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

int scan(std::string_view text, int count, Symbols symbols, std::uint64_t* marks) {
  int marked = 0;
  std::uint64_t strays = 0;
  std::array<char, 64> tail{};
  for (int at = 0; at < count; at += 64) {
    const char* chunk = text.data() + at;
    if (text.size() - at < tail.size()) {
      std::memcpy(tail.data(), chunk, text.size() - at);
      chunk = tail.data();
    }
    std::uint64_t dots = 0;
    std::uint64_t known = 0;
    for (std::size_t lane = 0; lane < 64; lane += hn::Lanes(bytes)) {
      const auto cells = hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(chunk) + lane);
      auto is_symbol = hn::Eq(cells, hn::Set(bytes, symbols[0]));
      for (std::size_t i = 1; i < symbols.size(); ++i)
        is_symbol = hn::Or(is_symbol, hn::Eq(cells, hn::Set(bytes, symbols[i])));
      dots |= to_bits(hn::Eq(cells, hn::Set(bytes, '.'))) << lane;
      known |= to_bits(is_symbol) << lane;
    }
    const std::uint64_t word = ~dots & low_bits(count - at);
    strays |= word & ~known;
    marked += __builtin_popcountll(word);
    *marks++ = word;
  }
  return strays == 0 ? marked : -1;
}

}  // namespace
}  // namespace gridlight::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridlight {

SymbolScan* symbol_scan() { return pick<SymbolScan>(GRIDLIGHT_BUILDS_OF(scan)); }

}  // namespace gridlight
#endif
