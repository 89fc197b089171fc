#include "platform/process.hpp"

#include <malloc.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstdlib>

#include "platform/descriptor.hpp"

namespace gridlight::platform {

int available_cores() {
  // hardware_concurrency() would count cores that taskset or a container has taken away.
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void share_heap_if_memory_is_limited() {
#ifdef M_ARENA_MAX
  // glibc reserves 64 MiB for each thread's heap. Where it cannot, it asks the kernel again for every block.
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
#endif
}

int process_id() { return getpid(); }

void replace_process(const std::filesystem::path& program, char** arguments) {
  const auto path = std::filesystem::read_symlink("/proc/self/exe").parent_path() / program;
  execv(path.c_str(), arguments);
  throw last_error("cannot start " + path.lexically_normal().string());
}

const char* visible_video_drivers() {
  // Wayland's library prints an error of its own where there is no desktop at all.
  return std::getenv("XDG_RUNTIME_DIR") != nullptr ? "x11,wayland" : "x11";
}

}  // namespace gridlight::platform
