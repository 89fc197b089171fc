#include "workbench/worker.hpp"

#include <utility>

namespace gridlight::workbench {

void Worker::start(Task task, OnError on_error) {
  start_in_stages([task = std::move(task)](const Job& job, const SendAhead& /*send*/) { return task(job); },
                  std::move(on_error));
}

void Worker::start_in_stages(StagedTask task, OnError on_error) {
  cancel();
  if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& quit) { serve(quit); });
  monitor_ = std::make_shared<Monitor>();
  started_ = Clock::now();
  const std::scoped_lock lock(mutex_);
  mailbox_ = {std::move(task), on_error ? std::move(on_error) : host_.on_error, monitor_};
  changed_.notify_all();
}

void Worker::cancel() {
  const std::scoped_lock lock(mutex_);
  if (monitor_) monitor_->stop = true;
  monitor_ = nullptr;
  mailbox_ = {};
  results_ = {};
}

bool Worker::deliver() {
  if (!is_busy()) return false;
  std::unique_lock lock(mutex_);
  const Results results = std::exchange(results_, {});
  lock.unlock();
  if (results.last) monitor_ = nullptr;
  if (results.ahead) results.ahead();
  if (results.last) results.last();
  return results.ahead || results.last;
}

bool Worker::wait_until(Clock::time_point deadline) const {
  std::unique_lock lock(mutex_);
  return is_busy() && changed_.wait_until(lock, deadline, [&] { return results_.ahead || results_.last; });
}

void Worker::list(std::vector<Activity>& activities, std::string_view label,
                  std::function<void()> stop) const {
  constexpr Seconds too_short_to_show{0.15};
  if (is_busy() && age() > too_short_to_show) activities.push_back({label, monitor_->done, std::move(stop)});
}

void Worker::serve(const std::stop_token& quit) {
  while (true) {
    std::unique_lock lock(mutex_);
    if (!changed_.wait(lock, quit, [&] { return mailbox_.task != nullptr; })) return;
    const Order order = std::exchange(mailbox_, {});
    lock.unlock();
    send(order, results_.last, carry_out(order));
  }
}

Worker::Delivery Worker::carry_out(const Order& order) {
  try {
    return order.task({host_.threads, order.monitor.get()},
                      [&](Delivery delivery) { send(order, results_.ahead, std::move(delivery)); });
  } catch (const Cancelled&) {
    return nullptr;
  } catch (const std::exception& exception) {
    return [on_error = order.on_error, error = as_error(exception)] { on_error(error); };
  }
}

void Worker::send(const Order& order, Delivery& slot, Delivery delivery) {
  std::unique_lock lock(mutex_);
  // Stopping happens under the same lock, so a stale result cannot slip in after it.
  if (order.monitor->stop) return;
  slot.swap(delivery);
  lock.unlock();
  changed_.notify_all();
  host_.wake();
}

}  // namespace gridlight::workbench
