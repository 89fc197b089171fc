#include "picture/flash_meter.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/color_space.hpp>

namespace gridlight::picture {
namespace {

constexpr int blocks_a_side = 12;
constexpr int blocks_a_field = blocks_a_side / 3;
constexpr int watched_a_block = 8;
constexpr int watched_a_side = blocks_a_side * watched_a_block;

float luminance_of(render::Pixel pixel) {
  static const auto linear = [] {
    std::array<float, 256> table{};
    for (std::size_t i = 0; i < table.size(); ++i)
      table[i] = glm::convertSRGBToLinear(glm::vec3(static_cast<float>(i) / 255)).r;
    return table;
  }();
  return 0.2126F * linear[pixel & 0xFF] + 0.7152F * linear[pixel >> 8 & 0xFF] +
         0.0722F * linear[pixel >> 16 & 0xFF];
}

/// Each is moved a little, or all might fall between the cells of the grid.
Point place_of(int watched, Size size) {
  const auto scattered = [&](int place, double irrational, int length) {
    return static_cast<int>((place + std::fmod(watched * irrational, 1.0)) * length / watched_a_side);
  };
  return {scattered(watched % watched_a_side, 0.7548776662, size.width),
          scattered(watched / watched_a_side, 0.5698402910, size.height)};
}

}  // namespace

void FlashMeter::Watched::see(float luminance, float time) {
  const int way = luminance > extreme ? 1 : -1;
  if (way != direction) {
    if (std::abs(luminance - extreme) < 0.1F || std::min(luminance, extreme) >= 0.8F) return;
    direction = way;
    change_times[changes++ % change_times.size()] = time;
  }
  extreme = luminance;
}

bool FlashMeter::fills_a_field(auto flashes) const {
  std::array<std::array<int, blocks_a_side>, blocks_a_side> counts{};
  for (std::size_t i = 0; i < pixels_.size(); ++i)
    if (flashes(pixels_[i]))
      ++counts[i / watched_a_side / watched_a_block][i % watched_a_side / watched_a_block];

  constexpr int watched_a_field = watched_a_side * watched_a_side / 9;
  for (int top = 0; top + blocks_a_field <= blocks_a_side; ++top) {
    for (int left = 0; left + blocks_a_field <= blocks_a_side; ++left) {
      int count = 0;
      for (int i = 0; i < blocks_a_field * blocks_a_field; ++i)
        count += counts[top + i / blocks_a_field][left + i % blocks_a_field];
      if (4 * count > watched_a_field) return true;
    }
  }
  return false;
}

void FlashMeter::add(const render::Image& frame, double seconds) {
  for (int i = static_cast<int>(pixels_.size()); i < watched_a_side * watched_a_side; ++i) {
    const Point place = place_of(i, frame.size);
    const std::size_t index = std::size_t{1} * place.y * frame.size.width + place.x;
    pixels_.push_back({index, luminance_of(frame.pixels[index])});
  }
  const auto now = static_cast<float>(time_);
  for (Watched& pixel : pixels_) pixel.see(luminance_of(frame.pixels[pixel.index]), now);
  is_unsafe_ |= fills_a_field([&](const Watched& pixel) {
    return pixel.changes > most_changes_a_second && now - std::ranges::min(pixel.change_times) < 1;
  });
  time_ += seconds;
}

bool FlashMeter::is_unsafe_in_a_loop() const {
  return fills_a_field([&](const Watched& pixel) { return pixel.changes > most_changes_a_second * time_; });
}

}  // namespace gridlight::picture
