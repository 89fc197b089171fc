#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace gridlight {

/// A cell, counted from 0 at the top left.
struct Point {
  int x = 0;
  int y = 0;

  auto operator<=>(const Point&) const = default;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
  std::int64_t area() const { return std::int64_t{width} * height; }
  int longer_side() const { return std::max(width, height); }
  bool contains(Point p) const { return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height; }
};

/// The cells from (left, top) up to, and without, (right, bottom).
struct Box {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  static Box at(Point corner, Size size) {
    return {corner.x, corner.y, corner.x + size.width, corner.y + size.height};
  }

  bool operator==(const Box&) const = default;
  bool empty() const { return left >= right || top >= bottom; }
  bool contains(Point p) const { return p.x >= left && p.y >= top && p.x < right && p.y < bottom; }
  Point corner() const { return {left, top}; }
  Size size() const { return {right - left, bottom - top}; }

  Box clipped_to(const Box& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }

  Box joined_with(const Box& other) const {
    if (empty()) return other;
    if (other.empty()) return *this;
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
};

template <class Integer>
constexpr Integer divide_up(Integer count, Integer unit) {
  return (count + unit - 1) / unit;
}

template <class Integer>
constexpr Integer round_up(Integer count, Integer unit) {
  return divide_up(count, unit) * unit;
}

/// The `count` lowest bits, for any count.
constexpr std::uint64_t low_bits(int count) {
  if (count <= 0) return 0;
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

}  // namespace gridlight
