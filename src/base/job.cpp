#include "base/job.hpp"

#include <sched.h>

namespace gridlight {

int available_cores() {
  // hardware_concurrency() would count cores that taskset or a container has taken away.
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace gridlight
