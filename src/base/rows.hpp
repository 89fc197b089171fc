// The storage of a grid, as a value that is cheap to copy.
//
// Rows lie in bands that copies share, and writing to a row copies only its band. So an edit of a huge grid,
// its undo step and the solver's snapshot each cost one band, not the grid.
#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <vector>

#include "base/buffer.hpp"
#include "base/geometry.hpp"

namespace gridlight {

template <class T>
class Rows {
 public:
  /// How many bytes past the end of any row may be read, so that vector code needs no tail loop.
  static constexpr std::size_t slack_bytes = 64;

  Rows(std::size_t length, std::size_t count, Fill fill)
      : length_(length),
        count_(count),
        band_shift_(std::bit_width(std::max<std::size_t>(band_bytes / (length * sizeof(T)), 1)) - 1) {
    const auto whole = allocate(length * count, fill);
    for (std::size_t y = 0; y < count; y += rows_per_band()) bands_.push_back(share(whole, y * length));
  }

  const T* row(std::size_t y) const { return bands_[y >> band_shift_].get() + offset_in_band(y); }

  /// Calls `visit(y, count)` for each band, whose rows lie one right after the other.
  void each_band(auto visit) const {
    for (std::size_t y = 0; y < count_; y += rows_per_band())
      visit(static_cast<int>(y), static_cast<int>(std::min(rows_per_band(), count_ - y)));
  }

  T* writable_row(std::size_t y) {
    const std::size_t band = y >> band_shift_;
    if (bands_[band].use_count() > 1) {
      const auto copy = allocate(band_length(band), Fill::none);
      std::copy_n(bands_[band].get(), band_length(band), copy->data());
      bands_[band] = share(copy, 0);
    }
    return bands_[band].get() + offset_in_band(y);
  }

  bool operator==(const Rows& other) const {
    if (length_ != other.length_ || count_ != other.count_) return false;
    for (std::size_t band = 0; band < bands_.size(); ++band) {
      const T* mine = bands_[band].get();
      const T* theirs = other.bands_[band].get();
      if (mine != theirs && !std::equal(mine, mine + band_length(band), theirs)) return false;
    }
    return true;
  }

  /// The memory that keeping these rows costs when `other` is kept anyway.
  std::size_t bytes_apart_from(const Rows& other) const {
    std::size_t bytes = 0;
    for (std::size_t band = 0; band < bands_.size(); ++band)
      if (band >= other.bands_.size() || bands_[band] != other.bands_[band])
        bytes += band_length(band) * sizeof(T);
    return bytes + bands_.size() * sizeof(bands_[0]);
  }

 private:
  static constexpr std::size_t band_bytes = std::size_t{1} << 18;

  static std::shared_ptr<Buffer<T>> allocate(std::size_t size, Fill fill) {
    auto buffer = std::make_shared<Buffer<T>>(size + slack_bytes / sizeof(T), fill);
    std::fill(buffer->begin() + size, buffer->end(), T{});
    return buffer;
  }

  /// A band inside `buffer`, with a use count of its own.
  static std::shared_ptr<T> share(const std::shared_ptr<Buffer<T>>& buffer, std::size_t offset) {
    return {buffer->data() + offset, [buffer](T*) {}};
  }

  std::size_t rows_per_band() const { return std::size_t{1} << band_shift_; }
  std::size_t offset_in_band(std::size_t y) const { return (y & (rows_per_band() - 1)) * length_; }
  std::size_t band_length(std::size_t band) const {
    return std::min(rows_per_band(), count_ - (band << band_shift_)) * length_;
  }

  std::size_t length_;
  std::size_t count_;
  std::size_t band_shift_;
  std::vector<std::shared_ptr<T>> bands_;
};

}  // namespace gridlight
