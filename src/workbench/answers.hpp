#pragma once

#include <array>
#include <memory>
#include <optional>

#include "lights/curve.hpp"
#include "puzzle/solve.hpp"
#include "scene/ranking.hpp"
#include "workbench/worker.hpp"

namespace gridlight::workbench {

/// The solver thread, and what it has found. Everything here is for the latest puzzle, or absent.
class Answers {
 public:
  Answers(const Host& host, const Worker::OnError& on_error) : worker_(host, on_error) {}

  void solve(const Puzzle& puzzle, const Question& question);

  const std::optional<Answer>& of(Part part) const { return solution_.of(part); }
  const std::shared_ptr<const scene::Ranking>& ranking() const { return ranking_; }

  // Lights. The answers' cycles come after their values, and the curves last, since each is slower to find.
  bool knows_cycles() const { return knows_cycles_; }
  const std::optional<lights::Curve>& curve(Part part) const { return curves_[part == Part::one ? 0 : 1]; }

  Worker& worker() { return worker_; }
  const Worker& worker() const { return worker_; }

 private:
  void find_cycles(const lights::Setup& setup, const Question& question);
  void trace_curves(const lights::Setup& setup, std::uint64_t steps);

  Solution solution_;
  std::shared_ptr<const scene::Ranking> ranking_;
  bool knows_cycles_ = false;
  std::array<std::optional<lights::Curve>, 2> curves_;
  Worker worker_;
};

}  // namespace gridlight::workbench
