#include "check/program/examiner.hpp"

#include <algorithm>

namespace gridlight::check {

Examiner::Examiner(Scope scope, Ask ask, std::deque<Attempt> known, platform::Seconds allowance)
    : scope_(std::move(scope)), ask_(std::move(ask)), attempts_(std::move(known)), allowance_(allowance) {}

void Examiner::keep_size() {
  scope_.is_size_built_in = true;
  started_ = Clock::now();
}

const Attempt& Examiner::attempt(const Puzzle& grid) {
  const auto known = std::ranges::find(attempts_, grid, &Attempt::grid);
  return known != attempts_.end() ? *known : attempts_.emplace_back(ask_(grid));
}

bool Examiner::has_tried(const Puzzle& grid) const {
  return std::ranges::count(attempts_, grid, &Attempt::grid) > 0;
}

std::vector<const Attempt*> Examiner::attempts() const {
  std::vector<const Attempt*> allowed;
  for (const Attempt& each : attempts_)
    if (scope_.allows(each.grid)) allowed.push_back(&each);
  // Of the grids of one size the input is the fullest, as a rule.
  std::ranges::stable_sort(allowed, {}, [&](const Attempt* each) {
    return std::pair(size_of(each->grid).area(), each == &on_input());
  });
  return allowed;
}

}  // namespace gridlight::check
