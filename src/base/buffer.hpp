#pragma once

#include <cstddef>
#include <span>
#include <type_traits>

#include "platform/memory.hpp"

namespace gridlight {

using platform::Fill;

/// A fixed array of plain values for the engines. Unlike a vector, a large one costs only the pages that are
/// touched, so it can be sized for the worst case, and it lies on huge pages.
template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  Buffer(std::size_t size, Fill fill)
      : memory_(platform::allocate_memory(size * sizeof(T), fill)), size_(size) {}

  std::size_t size() const { return size_; }
  T* data() { return static_cast<T*>(memory_.get()); }
  const T* data() const { return static_cast<const T*>(memory_.get()); }
  T& operator[](std::size_t index) { return data()[index]; }
  const T& operator[](std::size_t index) const { return data()[index]; }
  T* begin() { return data(); }
  T* end() { return data() + size_; }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size_; }

  /// Forgets the values past `size`.
  void truncate(std::size_t size) { size_ = size; }

 private:
  platform::Memory memory_;
  std::size_t size_ = 0;
};

}  // namespace gridlight
