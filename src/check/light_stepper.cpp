#include "check/light_stepper.hpp"

#include <algorithm>

#include "puzzle/at_step.hpp"

namespace gridlight::check {
namespace {

using Border = LightFault::Border;
using Corners = LightFault::Corners;

/// A run may update this many lights, or make `steps_always_allowed` steps of its board if that is more.
constexpr std::uint64_t work_allowed = std::uint64_t{1} << 28;
constexpr std::uint64_t steps_always_allowed = 2000;
constexpr int growth = 8;

Border border_of(lights::Edges edges) {
  if (edges == lights::Edges::wrap) return Border::wrap;
  return edges == lights::Edges::open ? Border::open : Border::dead;
}

}  // namespace

void LightStepper::Cells::light(const std::vector<Point>& lights) {
  for (const Point p : lights) on[index_of(p)] = 1;
}

bool LightStepper::Cells::touches_rim() const {
  for (int x = box.left; x < box.right; ++x)
    if (on[index_of({x, box.top})] != 0 || on[index_of({x, box.bottom - 1})] != 0) return true;
  for (int y = box.top; y < box.bottom; ++y)
    if (on[index_of({box.left, y})] != 0 || on[index_of({box.right - 1, y})] != 0) return true;
  return false;
}

LightStepper::Cells LightStepper::Cells::with_margin(int margin) const {
  Cells wider({box.left - margin, box.top - margin, box.right + margin, box.bottom + margin});
  for (int y = box.top; y < box.bottom; ++y)
    std::copy_n(&on[index_of({box.left, y})], box.size().width, &wider.on[wider.index_of({box.left, y})]);
  return wider;
}

LightStepper::LightStepper(const lights::Setup& setup, std::uint64_t steps, Part part,
                           const LightFault& fault, const Job& job)
    : fault_(fault),
      border_(fault.border.value_or(border_of(setup.edges))),
      size_(setup.board.size()),
      last_step_(last_step(steps, fault)),
      stuck_(setup.stuck),
      start_(Box::at({}, size_)) {
  for (int around = 0; around <= 8; ++around) {
    if (setup.rule.next(false, around)) lit_sums_.push_back(static_cast<std::uint8_t>(around));
    if (setup.rule.next(true, around + (fault.counts_itself ? 1 : 0)))
      lit_sums_.push_back(static_cast<std::uint8_t>(10 + around));
  }
  const BitGrid board = fault.continues_from_part1 ? stepped(setup, steps, job).board : setup.board;
  for (Point p; p.y < size_.height; ++p.y)
    for (p.x = 0; p.x < size_.width; ++p.x) start_.on[start_.index_of(p)] = board.at(p) ? 1 : 0;
  start_.light(stuck_);

  if (part == Part::two) std::ranges::copy(lights::corner_lights(size_), std::back_inserter(corners_));
  const Corners corners = fault.corners;
  if (corners == Corners::stuck || corners == Corners::only_at_start || corners == Corners::before_each_step)
    start_.light(corners_);
  if (corners == Corners::stuck || corners == Corners::late)
    stuck_.insert(stuck_.end(), corners_.begin(), corners_.end());
  restart();
}

std::uint64_t LightStepper::last_step(std::uint64_t steps, const LightFault& fault) {
  return std::max<std::int64_t>(static_cast<std::int64_t>(steps) + fault.extra_steps, 0);
}

void LightStepper::restart() {
  now_ = anchor_ = start_;
  step_ = work_ = anchor_step_ = period_ = 0;
}

void LightStepper::go_to(std::uint64_t step, const Job& job) {
  if (step < step_) restart();
  const std::uint64_t allowed = std::max(work_allowed, steps_always_allowed * size_.area());
  const std::uint64_t from = step_;
  for (;;) {
    if (period_ != 0) step_ += (step - step_) / period_ * period_;
    if (step_ == step) return;
    if (period_ == 0 && work_ > allowed) throw TooLong();
    job.report(std::max(static_cast<double>(step_ - from) / static_cast<double>(step - from),
                        std::min(static_cast<double>(work_) / static_cast<double>(allowed), 1.0)),
               1.0);
    step_once();
    if (period_ == 0) look_for_repeat();
  }
}

void LightStepper::look_for_repeat() {
  if (now_ == anchor_) {
    period_ = step_ - anchor_step_;
  } else if (step_ >= 2 * anchor_step_) {
    anchor_ = now_;
    anchor_step_ = step_;
  }
}

void LightStepper::step_once() {
  if (fault_.corners == Corners::before_each_step) now_.light(corners_);
  if (border_ == Border::open && now_.touches_rim()) now_ = now_.with_margin(growth);
  if (held_.box != now_.box) {
    held_ = Cells(now_.box);
    held_.light(stuck_);
    next_.resize(now_.on.size());
    for (auto* row : {&sums_, &after_dark_, &after_lit_}) row->resize(now_.box.size().width);
  }
  std::vector<std::uint8_t>& into = fault_.in_place ? now_.on : next_;
  const auto [width, height] = now_.box.size();
  for (int y = 0; y < height; ++y) step_row(y, &into[std::size_t{1} * y * width]);
  if (!fault_.in_place) now_.on.swap(next_);
  if (fault_.corners == Corners::frozen)
    for (const Point p : corners_) now_.on[now_.index_of(p)] = start_.on[start_.index_of(p)];
  ++step_;
  // A light on the rim costs about as much as 32 inside, which matters on a narrow board.
  work_ += now_.on.size() + 64 * (width + height);
}

/// What the faulty program finds at `p`, which counts from the corner of the box and may lie just outside.
int LightStepper::read(Point p) const {
  const Size size = now_.box.size();
  if (border_ == Border::wrap || border_ == Border::wraps_negative)
    p = {p.x < 0 ? size.width - 1 : p.x, p.y < 0 ? size.height - 1 : p.y};
  if (border_ == Border::wrap) p = {p.x == size.width ? 0 : p.x, p.y == size.height ? 0 : p.y};
  const std::int64_t index = std::int64_t{p.y} * size.width + p.x;
  const bool exists = border_ == Border::rows_run_on ? index >= 0 && index < size.area() : size.contains(p);
  return exists ? now_.on[index] : 0;
}

/// The next state of the lights from 1 to `end` of a row, if their sums are higher by `extra`. Comparisons
/// vectorise, which a table would not.
void LightStepper::apply_rule(int extra, int end, const std::uint8_t* held, std::uint8_t* into) const {
  const std::uint8_t* const sums = sums_.data();
  std::copy(held + 1, held + end, into + 1);
  for (const std::uint8_t lit : lit_sums_) {
    const auto wanted = static_cast<std::uint8_t>(lit - extra);
    for (int x = 1; x < end; ++x) into[x] |= static_cast<std::uint8_t>(sums[x] == wanted);
  }
}

void LightStepper::step_row(int y, std::uint8_t* into) {
  const auto [width, height] = now_.box.size();
  const std::uint8_t* const row = &now_.on[std::size_t{1} * y * width];
  const std::uint8_t* const held = &held_.on[std::size_t{1} * y * width];
  const auto step_on_rim = [&](int x) {
    int sum = 9 * row[x];
    for (int dy = -1; dy <= 1; ++dy)
      for (int dx = -1; dx <= 1; ++dx) sum += read({x + dx, y + dy});
    into[x] = static_cast<std::uint8_t>(held[x] | std::ranges::count(lit_sums_, sum));
  };
  if (y == 0 || y == height - 1 || width == 1) {
    for (int x = 0; x < width; ++x) step_on_rim(x);
    return;
  }

  step_on_rim(0);
  const std::uint8_t* const above = row - width;
  const std::uint8_t* const below = row + width;
  std::uint8_t* const sums = sums_.data();
  const int end = width - 1;
  const std::uint8_t sees_old_left = fault_.in_place ? 0 : 1;
  for (int x = 1; x < end; ++x)
    sums[x] =
        static_cast<std::uint8_t>(above[x - 1] + above[x] + above[x + 1] + (row[x - 1] & sees_old_left) +
                                  10 * row[x] + row[x + 1] + below[x - 1] + below[x] + below[x + 1]);
  if (fault_.in_place) {
    // The left neighbour changes as the row goes, so both outcomes are made ready.
    std::uint8_t* const after_dark = after_dark_.data();
    std::uint8_t* const after_lit = after_lit_.data();
    apply_rule(0, end, held, after_dark);
    apply_rule(1, end, held, after_lit);
    std::uint8_t left = into[0];
    for (int x = 1; x < end; ++x) into[x] = left = after_dark[x] ^ (left & (after_dark[x] ^ after_lit[x]));
  } else {
    apply_rule(0, end, held, into);
  }
  step_on_rim(end);
}

LightStepper::Cells LightStepper::shown() const {
  Cells cells = now_;
  if (fault_.corners == Corners::only_at_end && step_ == last_step_) cells.light(corners_);
  return cells;
}

std::uint64_t LightStepper::population() const { return std::ranges::count(shown().on, 1); }

BitGrid LightStepper::board() const {
  const Cells cells = shown();
  return BitGrid::where(size_, {}, [&](Point p) { return cells.on[cells.index_of(p)]; });
}

}  // namespace gridlight::check
