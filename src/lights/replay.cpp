#include "lights/replay.hpp"

#include <algorithm>
#include <limits>

namespace gridlight::lights {
namespace {

constexpr std::size_t most_checkpoints = 128;

/// Taking a checkpoint costs about as much as a fifth of this many steps.
constexpr std::uint64_t steps_worth_a_checkpoint = 256;

double distance(std::uint64_t a, std::uint64_t b) {
  return static_cast<double>(std::max(a, b) - std::min(a, b));
}

}  // namespace

Snapshot Replay::at(std::uint64_t step, const Job& job) {
  const auto after = checkpoints_.upper_bound(step);
  const auto* const nearest = after == checkpoints_.begin() ? nullptr : &*std::prev(after);
  if (nearest != nullptr && nearest->first == step) return nearest->second;

  const std::uint64_t start = nearest != nullptr ? nearest->first : 0;
  if (!runner_ || runner_->step() > step || runner_->step() + steps_worth_a_checkpoint < start) {
    const auto repeat = runner_ ? runner_->repeat() : std::nullopt;
    runner_.reset();
    runner_.emplace(setup_, nearest != nullptr ? nearest->second : Snapshot{setup_.board}, start, repeat);
  }

  // Halving the way leaves checkpoints ever closer together before the goal, where the next seek is likely.
  const std::uint64_t from = runner_->step();
  const auto share = [&](std::uint64_t at) {
    return distance(at, from) / std::max(distance(step, from), 1.0);
  };
  while (step - runner_->step() > 2 * steps_worth_a_checkpoint && !runner_->repeat()) {
    const std::uint64_t half_way = runner_->step() + (step - runner_->step()) / 2;
    runner_->advance_to(half_way, job.part(share(runner_->step()), share(half_way)));
    keep_checkpoint(step);
  }
  runner_->advance_to(step, job.part(share(runner_->step()), 1));
  return keep_checkpoint(step);
}

Snapshot Replay::keep_checkpoint(std::uint64_t focus) {
  Snapshot lights = runner_->snapshot();
  if (checkpoints_.emplace(runner_->step(), lights).second) bytes_ += lights.board.bytes();
  while (bytes_ > memory_ || checkpoints_.size() > most_checkpoints) {
    // Drops the one that leaves the smallest gap, for its distance from the step in view.
    auto dispensable = checkpoints_.begin();
    double least = std::numeric_limits<double>::infinity();
    std::uint64_t previous = 0;
    for (auto it = checkpoints_.begin(); it != checkpoints_.end(); previous = it++->first) {
      const double worth = distance(it->first, previous) / (distance(it->first, focus) + 0.5);
      if (worth < least) std::tie(least, dispensable) = std::pair(worth, it);
    }
    bytes_ -= dispensable->second.board.bytes();
    checkpoints_.erase(dispensable);
  }
  return lights;
}

}  // namespace gridlight::lights
