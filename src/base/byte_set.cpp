#include "base/byte_set.hpp"

#include <algorithm>

#include "base/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "base/byte_set.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridlight::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<std::uint8_t, 32> bytes;
constexpr std::size_t lanes = hn::MaxLanes(bytes);

/// The scalar build has no room for a table of 16 bytes.
constexpr bool has_vectors = lanes >= 16;

HWY_INLINE auto members_at(const char* text, const ByteSet& set) {
  // Bytes past ASCII lie in the rows that have no bit.
  alignas(16) static constexpr std::array<std::uint8_t, 16> bit_of_row = {1, 2, 4, 8, 16, 32, 64, 128};
  const auto chunk = hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(text));
  const auto column =
      hn::TableLookupBytes(hn::LoadDup128(bytes, set.columns()), hn::And(chunk, hn::Set(bytes, 15)));
  const auto row = hn::TableLookupBytes(hn::LoadDup128(bytes, bit_of_row.data()), hn::ShiftRight<4>(chunk));
  return hn::Ne(hn::And(column, row), hn::Zero(bytes));
}

std::size_t count(std::string_view text, const ByteSet& set) {
  std::size_t total = 0;
  for (; has_vectors && text.size() >= lanes; text.remove_prefix(lanes))
    total += hn::CountTrue(bytes, members_at(text.data(), set));
  for (const char c : text) total += set(c) ? 1 : 0;
  return total;
}

template <bool IsMember>
std::size_t find_first(std::string_view text, const ByteSet& set) {
  if (!has_vectors || text.size() < lanes)
    return std::ranges::find_if(text, [&](char c) { return set(c) == IsMember; }) - text.begin();
  for (std::size_t next = 0; next < text.size(); next += lanes) {
    // The last vector overlaps the one before.
    const std::size_t at = std::min(next, text.size() - lanes);
    const auto members = members_at(&text[at], set);
    const auto lane = hn::FindFirstTrue(bytes, IsMember ? members : hn::Not(members));
    if (lane >= 0) return at + lane;
  }
  return text.size();
}

std::size_t find(std::string_view text, const ByteSet& set) { return find_first<true>(text, set); }
std::size_t find_other(std::string_view text, const ByteSet& set) { return find_first<false>(text, set); }

std::size_t find_two_others(std::string_view text, const ByteSet& set) {
  std::size_t at = 0;
  while (has_vectors && at + lanes < text.size() &&
         hn::AllTrue(bytes, hn::Or(members_at(&text[at], set), members_at(&text[at + 1], set))))
    at += lanes;
  for (; at + 1 < text.size(); ++at)
    if (!set(text[at]) && !set(text[at + 1])) return at;
  return text.size();
}

}  // namespace
}  // namespace gridlight::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridlight {

std::size_t count_of(std::string_view text, const ByteSet& set) {
  return pick<decltype(count_of)>(GRIDLIGHT_BUILDS_OF(count))(text, set);
}

std::size_t index_of(std::string_view text, const ByteSet& set) {
  return pick<decltype(index_of)>(GRIDLIGHT_BUILDS_OF(find))(text, set);
}

std::size_t index_of_other(std::string_view text, const ByteSet& set) {
  return pick<decltype(index_of_other)>(GRIDLIGHT_BUILDS_OF(find_other))(text, set);
}

std::size_t index_of_two_others(std::string_view text, const ByteSet& set) {
  return pick<decltype(index_of_two_others)>(GRIDLIGHT_BUILDS_OF(find_two_others))(text, set);
}

}  // namespace gridlight
#endif
