#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <memory>
#include <mutex>
#include <new>
#include <system_error>
#include <thread>
#include <vector>

#include "base/buffer.hpp"
#include "platform/process.hpp"

namespace gridlight {
namespace {

/// Loops often follow each other closely, so a thread watches for this long before it sleeps.
constexpr std::chrono::microseconds time_to_spin{100};

/// Under a limit on memory, the threads' stacks must leave this much for the work itself.
constexpr std::size_t bytes_kept_for_work = std::size_t{64} << 20;

template <class Value>
void wait_for_change(const std::atomic<Value>& value, Value old) {
  const auto until = std::chrono::steady_clock::now() + time_to_spin;
  while (value == old && std::chrono::steady_clock::now() < until) {
  }
  value.wait(old);
}

class Loop {
 public:
  Loop(std::size_t count, std::size_t threads, const std::function<void(std::size_t)>& body)
      : body_(body), shares_(threads), unfinished_(static_cast<int>(count)) {
    for (std::size_t i = 0; i < threads; ++i) {
      shares_[i].next = count * i / threads;
      shares_[i].end = count * (i + 1) / threads;
    }
  }

  /// A thread that comes late finds nothing to take, and so never touches `body`.
  void work(std::size_t thread) {
    if (thread >= shares_.size()) return;
    int finished = 0;
    for (std::size_t i = 0; i < shares_.size(); ++i) {
      Share& share = shares_[(thread + i) % shares_.size()];
      for (std::size_t index = 0; (index = share.next++) < share.end; ++finished) body_(index);
    }
    if (unfinished_.fetch_sub(finished) == finished) unfinished_.notify_one();
  }

  void wait() const {
    while (const int left = unfinished_) wait_for_change(unfinished_, left);
  }

 private:
  struct alignas(64) Share {
    std::atomic<std::size_t> next;
    std::size_t end = 0;
  };

  const std::function<void(std::size_t)>& body_;
  std::vector<Share> shares_;
  std::atomic<int> unfinished_;
};

/// The helpers of one thread.
class ThreadPool {
 public:
  ~ThreadPool() { end_helpers(); }

  void execute(const std::shared_ptr<Loop>& loop, std::size_t threads) {
    announce(loop);
    if (helpers_.size() + 1 < threads) start_helpers(threads - 1);
    loop->work(0);
    loop->wait();
  }

  /// Gives back the memory of their stacks. The next loop starts new ones.
  void end_helpers() {
    announce(nullptr);
    helpers_.clear();
  }

 private:
  /// As many of `count` as the system allows. The shares of the others are taken like those of late threads.
  void start_helpers(std::size_t count) {
    platform::share_heap_if_memory_is_limited();
    try {
      const Buffer<std::byte> kept_for_work(bytes_kept_for_work, Fill::none);
      while (helpers_.size() < count) helpers_.emplace_back(&ThreadPool::help, this, helpers_.size() + 1);
    } catch (const std::system_error&) {
    } catch (const std::bad_alloc&) {
    }
  }

  /// No loop means that the helpers are to end.
  void announce(std::shared_ptr<Loop> loop) {
    std::unique_lock lock(mutex_);
    loop_ = std::move(loop);
    lock.unlock();
    ++round_;
    round_.notify_all();
  }

  void help(std::size_t thread) {
    while (true) {
      const unsigned round = round_;
      std::unique_lock lock(mutex_);
      const std::shared_ptr<Loop> loop = loop_;
      lock.unlock();
      if (!loop) return;
      loop->work(thread);
      wait_for_change(round_, round);
    }
  }

  std::mutex mutex_;
  std::shared_ptr<Loop> loop_;
  std::atomic<unsigned> round_ = 0;
  std::vector<std::jthread> helpers_;
};

ThreadPool& own_pool() {
  thread_local ThreadPool pool;
  return pool;
}

}  // namespace

void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& body) {
  const std::size_t useful = std::min<std::size_t>(threads, count);
  if (useful <= 1) {
    for (std::size_t index = 0; index < count; ++index) body(index);
    return;
  }
  own_pool().execute(std::make_shared<Loop>(count, useful, body), useful);
}

void parallel_tasks(std::size_t count, const Job& job,
                    const std::function<void(std::size_t, const Job&)>& task) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  std::vector<std::atomic<bool>> lacked_memory(count);
  const std::thread::id owner = std::this_thread::get_id();
  parallel_for(count, job.threads(), [&](std::size_t /*turn*/) {
    // Tasks start in order, so that the one on the job's own thread can speak for all.
    const std::size_t index = next++;
    const Job own = std::this_thread::get_id() == owner ? job.nth_of(index, count) : job.quiet();
    try {
      own.report(0, 1);
      if (!failed) task(index, own.alone());
    } catch (const std::bad_alloc&) {
      lacked_memory[index] = true;
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  });
  if (failure) std::rethrow_exception(failure);

  for (std::size_t index = 0; index < count; ++index) {
    if (!lacked_memory[index]) continue;
    own_pool().end_helpers();
    task(index, job.quiet().alone());
  }
}

}  // namespace gridlight
