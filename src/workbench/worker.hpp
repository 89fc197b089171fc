#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <string_view>
#include <thread>
#include <vector>

#include "base/error.hpp"
#include "base/job.hpp"

namespace gridlight::workbench {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using OnError = std::function<void(const Error&)>;

/// What workers need from whoever runs the event loop.
struct Host {
  std::function<void()> wake = [] {};  ///< called from any thread when there is a result to deliver
  int threads = 1;
  OnError on_error = [](const Error& error) { throw error; };
};

/// Long work that the user may watch and stop.
struct Activity {
  std::string_view label;
  float progress;
  std::function<void()> stop;
};

/// A thread that runs one task at a time. A new task stops the old one, whose result is then never delivered.
/// All methods belong to the owner's thread.
class Worker {
 public:
  /// What a task returns: the few lines, run on the owner's thread, that take its result in.
  using Delivery = std::function<void()>;
  using Task = std::function<Delivery(const Job&)>;
  /// Sends a result ahead, in place of any that has not been delivered yet.
  using SendAhead = std::function<void(Delivery)>;
  using StagedTask = std::function<Delivery(const Job&, const SendAhead&)>;

  explicit Worker(Host host) : host_(std::move(host)) {}
  ~Worker() { cancel(); }

  /// A task may touch only what it has captured by value. Without `on_error`, the host's is used.
  void start(Task task, OnError on_error = {});
  void start_in_stages(StagedTask task, OnError on_error = {});
  void cancel();

  /// Delivers a result, if there is one. Says whether there was.
  bool deliver();
  /// Says whether there is a result to deliver by then.
  bool wait_until(Clock::time_point deadline) const;

  /// Until the last result is delivered.
  bool is_busy() const { return monitor_ != nullptr; }
  Seconds age() const { return Clock::now() - started_; }
  /// Adds the task to `activities` if it has run for long enough to show that.
  void list(std::vector<Activity>& activities, std::string_view label, std::function<void()> stop = {}) const;

 private:
  struct Order {
    StagedTask task;
    OnError on_error;
    std::shared_ptr<Monitor> monitor;
  };

  struct Results {
    Delivery ahead;
    Delivery last;
  };

  void serve(const std::stop_token& quit);
  Delivery carry_out(const Order& order);
  void send(const Order& order, Delivery& slot, Delivery delivery);

  Host host_;
  std::shared_ptr<Monitor> monitor_;  ///< of the latest task
  Clock::time_point started_;

  mutable std::mutex mutex_;
  mutable std::condition_variable_any changed_;
  Order mailbox_;
  Results results_;
  std::jthread thread_;  ///< started by the first task
};

}  // namespace gridlight::workbench
