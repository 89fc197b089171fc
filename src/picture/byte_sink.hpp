#pragma once

#include <exception>
#include <functional>
#include <string_view>
#include <utility>

namespace gridlight::picture {

/// Takes an encoder's bytes. No exception may pass through a C library, so one is held until rethrow().
class ByteSink {
 public:
  explicit ByteSink(std::function<void(std::string_view)> write) : write_(std::move(write)) {}

  bool write(const unsigned char* bytes, std::size_t count) noexcept {
    try {
      if (!failure_) write_({reinterpret_cast<const char*>(bytes), count});
    } catch (...) {
      failure_ = std::current_exception();
    }
    return !failure_;
  }

  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  std::function<void(std::string_view)> write_;
  std::exception_ptr failure_;
};

}  // namespace gridlight::picture
