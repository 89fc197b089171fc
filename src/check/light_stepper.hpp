// The plain solver of lights that a LightFault adjusts: a byte a light. It serves faulty runs alone.
#pragma once

#include <cstdint>
#include <vector>

#include "base/job.hpp"
#include "check/fault.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight::check {

class LightStepper {
 public:
  LightStepper(const lights::Setup& setup, std::uint64_t steps, Part part, const LightFault& fault,
               const Job& job);

  /// The step at which the faulty program stops when it is to make `steps`.
  static std::uint64_t last_step(std::uint64_t steps, const LightFault& fault);

  /// Goes to any step; to an earlier one by starting again. Throws TooLong.
  void go_to(std::uint64_t step, const Job& job);

  /// The lights that are on, also beyond the board.
  std::uint64_t population() const;
  BitGrid board() const;

 private:
  struct Cells {
    Box box;  ///< the board, or more if its edges are open
    std::vector<std::uint8_t> on;

    explicit Cells(Box area = {}) : box(area), on(area.size().area()) {}
    bool operator==(const Cells&) const = default;
    std::size_t index_of(Point p) const {
      return std::size_t{1} * (p.y - box.top) * box.size().width + p.x - box.left;
    }
    void light(const std::vector<Point>& lights);
    bool touches_rim() const;
    Cells with_margin(int margin) const;
  };

  void restart();
  void step_once();
  void look_for_repeat();
  int read(Point p) const;
  void apply_rule(int extra, int end, const std::uint8_t* held, std::uint8_t* into) const;
  void step_row(int y, std::uint8_t* into);
  Cells shown() const;

  LightFault fault_;
  LightFault::Border border_;
  Size size_;
  std::uint64_t last_step_;
  std::vector<std::uint8_t> lit_sums_;  ///< a light's sum is its neighbours, and 10 more if it is on
  std::vector<Point> corners_;          ///< none in Part 1
  std::vector<Point> stuck_;
  Cells start_;

  Cells now_;
  Cells held_;  ///< the stuck lights
  std::vector<std::uint8_t> next_;
  std::vector<std::uint8_t> sums_;
  std::vector<std::uint8_t> after_dark_;
  std::vector<std::uint8_t> after_lit_;
  std::uint64_t step_ = 0;
  std::uint64_t work_ = 0;
  Cells anchor_;  ///< for Brent's method, as in lights/runner.hpp
  std::uint64_t anchor_step_ = 0;
  std::uint64_t period_ = 0;
};

}  // namespace gridlight::check
