#include "lights/runner.hpp"

#include <algorithm>
#include <cassert>

namespace gridlight::lights {
namespace {

/// A multiple of the commonest periods, so that those show at the first look.
constexpr std::uint64_t steps_between_looks = 10 * halo;

/// Lights that are too far apart to be kept cannot be jumped over, but can still be stepped.
std::optional<Snapshot> snapshot_within_limits(const Field& field) {
  try {
    return field.snapshot();
  } catch (const Outgrown&) {
    return std::nullopt;
  }
}

}  // namespace

Runner::Runner(Setup setup, const Snapshot& lights, std::uint64_t step, std::optional<Repeat> repeat)
    : setup_(std::move(setup)),
      field_(setup_, lights),
      step_(step),
      repeat_(repeat),
      next_look_(step + steps_between_looks),
      anchor_life_(steps_between_looks) {
  assert(!repeat || repeat->length > 0);
}

void Runner::advance_to(std::uint64_t target, const Job& job) {
  assert(target >= step_);
  const std::uint64_t start = step_;
  for (jump_towards(target); step_ < target; jump_towards(target)) {
    job.report(step_ - start, target - start);
    if (field_.needs_room()) field_ = Field(setup_, field_.snapshot());
    const std::uint64_t stop = std::min(target, repeat_ ? step_ + steps_between_looks : next_look_);
    const int steps = static_cast<int>(std::min<std::uint64_t>(stop - step_, field_.longest_pass()));
    field_.pass(steps, job);
    step_ += steps;
    if (!repeat_ && step_ == next_look_) look_for_repeat();
  }
}

void Runner::look_for_repeat() {
  next_look_ += steps_between_looks;
  const Fingerprint fingerprint = field_.fingerprint();
  if (anchor_ && anchor_->fingerprint == fingerprint) {
    std::optional<Snapshot> lights = snapshot_within_limits(field_);
    if (!lights) return;
    if (!anchor_->lights) {
      anchor_ = {step_, fingerprint, std::move(lights)};
      return;
    }
    const Repeat repeat = {anchor_->step, step_ - anchor_->step, lights->left - anchor_->lights->left,
                           lights->top - anchor_->lights->top};
    // Stuck lights stay behind, so a pattern that has moved against them need not go on as before.
    if (lights->board == anchor_->lights->board && (!repeat.moves() || setup_.stuck.empty())) {
      repeat_ = repeat;
      return anchor_.reset();
    }
  }
  if (!anchor_ || step_ - anchor_->step >= anchor_life_) {
    anchor_ = {step_, fingerprint, std::nullopt};
    anchor_life_ *= 2;
  }
}

void Runner::jump_towards(std::uint64_t target) {
  if (!repeat_ || step_ < repeat_->since || step_ >= target) return;
  const std::uint64_t cycles = (target - step_) / repeat_->length;
  step_ += cycles * repeat_->length;
  field_.move_by(static_cast<std::int64_t>(cycles) * repeat_->dx,
                 static_cast<std::int64_t>(cycles) * repeat_->dy);
}

}  // namespace gridlight::lights
