#pragma once

#include <atomic>
#include <functional>

namespace gridlight {

/// Thrown out of a job that was told to stop. It is no failure, so it is no std::exception.
struct Cancelled {};

/// What a job and its owner share.
struct Monitor {
  std::atomic<bool> stop = false;
  std::atomic<float> done = 0;             ///< from 0 to 1
  std::function<void(float)> on_progress;  ///< optional; runs on the job's own thread
};

/// Handed down through long work: how many threads it may use, where it reports, and when to stop.
class Job {
 public:
  Job() = default;
  Job(int threads, Monitor* monitor) : threads_(threads), monitor_(monitor) {}

  int threads() const { return threads_; }

  /// For parallel loops, which no exception may leave.
  bool stopped() const { return monitor_ != nullptr && monitor_->stop.load(std::memory_order_relaxed); }

  void check() const {
    if (stopped()) throw Cancelled{};
  }

  /// Says that `done` of `total` is finished, and throws Cancelled if the job is to stop.
  template <class Count>
  void report(Count done, Count total) const {
    if (monitor_ == nullptr) return;
    check();
    if (span_ == 0) return;
    const double share = total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 1;
    const auto whole = static_cast<float>(from_ + span_ * share);
    monitor_->done.store(whole, std::memory_order_relaxed);
    if (monitor_->on_progress) monitor_->on_progress(whole);
  }

  /// The same job, for a stage that takes the progress from `from` to `to`.
  Job part(double from, double to) const {
    Job stage = *this;
    stage.from_ = from_ + span_ * from;
    stage.span_ = span_ * (to - from);
    return stage;
  }

  /// The same job, for one of `count` equal stages.
  Job nth_of(std::size_t index, std::size_t count) const {
    const double share = 1 / static_cast<double>(count);
    return part(share * static_cast<double>(index), share * static_cast<double>(index + 1));
  }

  /// The same job, for a part too small to report on.
  Job quiet() const { return part(0, 0); }

  /// The same job, for a part that has one of its threads to itself.
  Job alone() const {
    Job task = *this;
    task.threads_ = 1;
    return task;
  }

 private:
  int threads_ = 1;
  Monitor* monitor_ = nullptr;
  double from_ = 0;
  double span_ = 1;
};

}  // namespace gridlight
