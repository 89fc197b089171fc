#include "platform/memory.hpp"

#include <sys/mman.h>

#include <cstdlib>
#include <new>

namespace gridlight::platform {
namespace {

constexpr std::size_t cache_line = 64;
constexpr std::size_t huge_page = std::size_t{2} << 20;

}  // namespace

void ReleaseMemory::operator()(void* /*memory*/) const {
  if (mapped_bytes > 0) {
    munmap(block, mapped_bytes);
  } else {
    std::free(block);
  }
}

Memory allocate_memory(std::size_t bytes, Fill fill) {
  const bool large = bytes >= huge_page;
  const std::size_t alignment = large ? huge_page : cache_line;
  std::size_t room = bytes + (large ? 2 : 1) * alignment;
  ReleaseMemory release;
  if (large) {
    release = {mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), room};
    if (release.block == MAP_FAILED) throw std::bad_alloc();
    madvise(release.block, room, MADV_HUGEPAGE);
  } else {
    release.block = fill == Fill::zero ? std::calloc(room, 1) : std::malloc(room);
    if (release.block == nullptr) throw std::bad_alloc();
  }
  void* start = release.block;
  return {std::align(alignment, bytes, start, room), release};
}

}  // namespace gridlight::platform
