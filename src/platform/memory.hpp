#pragma once

#include <cstddef>
#include <memory>

namespace gridlight::platform {

enum class Fill : bool { none, zero };

/// Frees what allocate_memory() gave.
struct ReleaseMemory {
  void* block = nullptr;
  std::size_t mapped_bytes = 0;

  void operator()(void* memory) const;
};

using Memory = std::unique_ptr<void, ReleaseMemory>;

/// Memory that starts on a cache line. A large block costs only the pages that are touched.
Memory allocate_memory(std::size_t bytes, Fill fill);

}  // namespace gridlight::platform
