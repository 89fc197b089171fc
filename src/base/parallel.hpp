#pragma once

#include <cstddef>
#include <functional>

#include "base/job.hpp"

namespace gridlight {

/// Calls `body(index)` for each index below `count`, on up to `threads` threads. `body` may not throw.
///
/// Each thread has the same share from call to call, which keeps its data in its cache, and takes from the
/// others when that is done. So a thread that the system holds back delays nobody. (oneTBB would do this too,
/// but loading it takes as long as all else in a small solve. OpenMP's barrier made a busy machine 20 times
/// slower.)
///
/// If the system refuses a thread, the loop goes on with those that it has.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& body);

/// The same for longer tasks, which report to the job that they are given and may throw. The first exception
/// is thrown again from here. A task that runs out of memory is started once more, when the others have ended
/// and left it theirs. So a task must bear being repeated.
void parallel_tasks(std::size_t count, const Job& job,
                    const std::function<void(std::size_t, const Job&)>& task);

}  // namespace gridlight
