#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

#include "base/error.hpp"
#include "base/job.hpp"

namespace gridlight::workbench {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// What the workbench needs from whoever runs its event loop.
struct Host {
  std::function<void()> wake = [] {};  ///< called from any thread when there is a result to deliver
  int threads = 1;
};

/// A thread that runs one task at a time. A new task stops the old one, whose result is then never delivered.
/// All methods belong to the owner's thread.
class Worker {
 public:
  /// What a task returns: the few steps, run on the owner's thread, that take its result in.
  using Delivery = std::function<void()>;
  using Task = std::function<Delivery(const Job&)>;
  using OnError = std::function<void(const Error&)>;

  Worker(Host host, OnError on_error);
  ~Worker();

  /// A task may touch only what it has captured by value. Without `on_error`, the worker's own is used.
  void start(Task task, OnError on_error = {});
  void cancel();

  /// Delivers the result, if there is one now or by `deadline`. Says whether there was.
  bool deliver(Clock::time_point deadline = {});

  /// Until the result is delivered.
  bool is_busy() const { return monitor_ != nullptr; }
  float progress() const { return monitor_ ? monitor_->done.load() : 1; }
  Seconds age() const { return Clock::now() - started_; }

  /// Whether it has been busy for long enough to show that.
  bool is_slow() const { return is_busy() && age() > Seconds(0.15); }

 private:
  struct Order {
    Task task;
    OnError on_error;
    std::shared_ptr<Monitor> monitor;
  };

  void serve(const std::stop_token& quit);
  Delivery run(const Order& order) const;

  Host host_;
  OnError on_error_;
  std::shared_ptr<Monitor> monitor_;  ///< of the latest task
  Clock::time_point started_;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  Order mailbox_;
  Delivery result_;
  std::jthread thread_;
};

}  // namespace gridlight::workbench
