#pragma once

#include <chrono>
#include <deque>
#include <functional>

#include "check/grids/scope.hpp"
#include "check/program/trial.hpp"

namespace gridlight::check {

/// Asks a program for one part's answers, remembers them, and keeps the time.
class Examiner {
 public:
  using Ask = std::function<Attempt(const Puzzle&)>;

  /// `known` starts with the attempt on the input.
  Examiner(Scope scope, Ask ask, std::deque<Attempt> known, platform::Seconds allowance);

  const Scope& scope() const { return scope_; }
  /// From now on only grids of the input's size count.
  void keep_size();

  const Attempt& on_input() const { return attempts_.front(); }
  const Attempt& attempt(const Puzzle& grid);
  bool has_tried(const Puzzle& grid) const;
  /// Those within the scope, the smallest grid first.
  std::vector<const Attempt*> attempts() const;

  /// Whether less than this share of the allowance is used.
  bool has_time(double share = 1) const { return Clock::now() - started_ < share * allowance_; }

 private:
  using Clock = std::chrono::steady_clock;

  Scope scope_;
  Ask ask_;
  std::deque<Attempt> attempts_;
  platform::Seconds allowance_;
  Clock::time_point started_ = Clock::now();
};

}  // namespace gridlight::check
