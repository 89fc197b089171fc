#include "check/mistakes/light_stepper.hpp"

#include <algorithm>

#include "puzzle/at_step.hpp"

namespace gridlight::check {
namespace {

Board dark_board(Size size, int margin) {
  const Box box = {-margin, -margin, size.width + margin, size.height + margin};
  return {size, box, std::vector<std::uint8_t>(box.size().area())};
}

constexpr Point offset_of(int neighbour) { return {neighbour % 3 - 1, neighbour / 3 - 1}; }

}  // namespace

std::uint64_t margin_for(const lights::Setup& setup, std::uint64_t steps, const LightRule& rule) {
  return rule.has_no_edges || (setup.edges == lights::Edges::open && !rule.reads) ? rule.steps(steps) : 0;
}

LightStepper::LightStepper(const lights::Setup& setup, std::uint64_t steps, Part part, LightRule rule,
                           const Job& job)
    : rule_(std::move(rule)), stuck_(setup.stuck), last_step_(rule_.steps(steps)) {
  for (const bool on : {false, true})
    for (int neighbours = 0; neighbours <= 8; ++neighbours)
      next_state_[on ? 1 : 0][neighbours] = rule_.rule.value_or(setup.rule).next(on, neighbours) ? 1 : 0;

  const Size size = setup.board.size();
  const auto margin = static_cast<int>(margin_for(setup, steps, rule_));
  now_ = dark_board(size, margin);
  seen_ = dark_board(size, margin + 1);
  if (rule_.reads) {
    find_detours(rule_.reads);
  } else if (setup.edges == lights::Edges::wrap && !rule_.has_no_edges) {
    find_detours(wrapped);
  }

  const BitGrid input = rule_.continues_from_part1 ? stepped(setup, steps, job).board : setup.board;
  for (int y = 0; y < size.height; ++y)
    for (int x = 0; x < size.width; ++x) now_[{x, y}] = input.at({x, y}) ? 1 : 0;
  if (part == Part::two) std::ranges::copy(lights::corner_lights(size), std::back_inserter(now_.corners));
  light_stuck();
  if (rule_.at_start) rule_.at_start(now_);
  start_ = now_;
}

void LightStepper::find_detours(const std::function<Point(Point, Size)>& reads) {
  const Size size = now_.size;
  const Box interior = {1, 1, size.width - 1, size.height - 1};
  for (int y = -1; y <= size.height; ++y) {
    for (int x = -1; x <= size.width; ++x) {
      if (interior.contains({x, y})) continue;
      const Point source = reads({x, y}, size);
      detours_.push_back({{x, y}, size.contains(source) ? std::optional(source) : std::nullopt});
    }
  }
}

void LightStepper::go_to(std::uint64_t step, const Job& job) {
  if (step < step_) std::tie(now_, step_) = std::pair(start_, 0);
  for (; step_ < step; ++step_) {
    job.report(step_, step);
    step_once();
  }
}

void LightStepper::step_once() {
  if (rule_.before_step) rule_.before_step(now_);
  const Board before = now_;
  const Box box = now_.box;
  for (int y = box.top; y < box.bottom; ++y)
    std::copy_n(&now_[{box.left, y}], box.size().width, &seen_[{box.left, y}]);
  for (const auto& [place, source] : detours_) seen_[place] = source ? before[*source] : 0;

  rule_.in_place == LightRule::InPlace::no ? step_all_at_once() : step_in_place();
  light_stuck();
  if (rule_.after_step) rule_.after_step(now_, before);
}

void LightStepper::step_all_at_once() {
  const Box box = now_.box;
  const int width = box.size().width;
  const auto [a, b, c, d, e, f, g, h, i] = rule_.weights;
  std::vector<std::uint8_t> sums(width);
  for (int y = box.top; y < box.bottom; ++y) {
    const std::uint8_t* const above = &seen_[{box.left, y - 1}];
    const std::uint8_t* const level = &seen_[{box.left, y}];
    const std::uint8_t* const below = &seen_[{box.left, y + 1}];
    for (int x = 0; x < width; ++x)
      sums[x] = static_cast<std::uint8_t>(a * above[x - 1] + b * above[x] + c * above[x + 1] +  //
                                          d * level[x - 1] + e * level[x] + f * level[x + 1] +  //
                                          g * below[x - 1] + h * below[x] + i * below[x + 1]);
    std::uint8_t* const row = &now_[{box.left, y}];
    for (int x = 0; x < width; ++x) row[x] = next_state_[row[x]][sums[x]];
  }
}

void LightStepper::step_in_place() {
  const auto [width, height] = now_.box.size();
  const bool by_rows = rule_.in_place == LightRule::InPlace::by_rows;
  for (int outer = 0; outer < (by_rows ? height : width); ++outer) {
    for (int inner = 0; inner < (by_rows ? width : height); ++inner) {
      const Point light = now_.box.corner() + (by_rows ? Point{inner, outer} : Point{outer, inner});
      int sum = 0;
      for (int neighbour = 0; neighbour < 9; ++neighbour)
        sum += rule_.weights[neighbour] * seen_[light + offset_of(neighbour)];
      const bool is_held = std::ranges::count(now_.corners, light) + std::ranges::count(stuck_, light) > 0;
      if (!is_held) seen_[light] = now_[light] = next_state_[now_[light]][sum];
    }
  }
}

void LightStepper::light_stuck() {
  for (const Point light : stuck_) now_[light] = 1;
}

Board LightStepper::shown() const {
  Board board = now_;
  if (rule_.before_count && step_ == last_step_) rule_.before_count(board);
  return board;
}

std::uint64_t LightStepper::population() const { return std::ranges::count(shown().on, 1); }

BitGrid LightStepper::board() const {
  const Board board = shown();
  return BitGrid::where(board.size, {}, [&](Point light) { return board[light]; });
}

}  // namespace gridlight::check
