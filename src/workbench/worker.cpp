#include "workbench/worker.hpp"

#include <utility>

namespace gridlight::workbench {

Worker::Worker(Host host, OnError on_error)
    : host_(std::move(host)),
      on_error_(std::move(on_error)),
      thread_([this](const std::stop_token& quit) { serve(quit); }) {}

Worker::~Worker() { cancel(); }

void Worker::start(Task task, OnError on_error) {
  cancel();
  monitor_ = std::make_shared<Monitor>();
  started_ = Clock::now();
  const std::scoped_lock lock(mutex_);
  mailbox_ = {std::move(task), on_error ? std::move(on_error) : on_error_, monitor_};
  changed_.notify_all();
}

void Worker::cancel() {
  const std::scoped_lock lock(mutex_);
  if (monitor_) std::exchange(monitor_, nullptr)->stop = true;
  mailbox_ = {};
  result_ = nullptr;
}

bool Worker::deliver(Clock::time_point deadline) {
  if (!monitor_) return false;
  std::unique_lock lock(mutex_);
  if (!changed_.wait_until(lock, deadline, [&] { return result_ != nullptr; })) return false;
  const Delivery delivery = std::exchange(result_, nullptr);
  lock.unlock();
  monitor_ = nullptr;
  delivery();
  return true;
}

Worker::Delivery Worker::run(const Order& order) const {
  try {
    return order.task({host_.threads, order.monitor.get()});
  } catch (const Cancelled&) {
    return nullptr;
  } catch (const std::exception& exception) {
    return [on_error = order.on_error, error = as_error(exception)] { on_error(error); };
  }
}

void Worker::serve(const std::stop_token& quit) {
  while (true) {
    std::unique_lock lock(mutex_);
    if (!changed_.wait(lock, quit, [&] { return mailbox_.task != nullptr; })) return;
    const Order order = std::exchange(mailbox_, {});
    lock.unlock();
    Delivery delivery = run(order);
    lock.lock();
    // Stopping happens under the same lock, so a stale result cannot slip in after it.
    const bool is_wanted = !order.monitor->stop;
    if (is_wanted) result_.swap(delivery);
    lock.unlock();
    changed_.notify_all();
    if (is_wanted) host_.wake();
  }
}

}  // namespace gridlight::workbench
