#include "workbench/answers.hpp"

namespace gridlight::workbench {

void Answers::solve(const Puzzle& puzzle, const Question& question) {
  solution_ = {};
  ranking_ = nullptr;
  knows_cycles_ = false;
  curves_ = {};
  worker_.start([this, puzzle, question](const Job& job) -> Worker::Delivery {
    const Solution solution = gridlight::solve(puzzle, question, {.every_entry = true}, job);
    const auto ranking = solution.scores ? std::make_shared<scene::Ranking>(*solution.scores) : nullptr;
    return [=, this] {
      solution_ = solution;
      ranking_ = ranking;
      if (const auto* setup = std::get_if<lights::Setup>(&puzzle)) find_cycles(*setup, question);
    };
  });
}

void Answers::find_cycles(const lights::Setup& setup, const Question& question) {
  worker_.start([this, setup, question](const Job& job) -> Worker::Delivery {
    return [=, this, solution = gridlight::solve(setup, question, {.cycles = true}, job)] {
      solution_ = solution;
      knows_cycles_ = true;
      trace_curves(setup, question.steps);
    };
  });
}

void Answers::trace_curves(const lights::Setup& setup, std::uint64_t steps) {
  worker_.start([this, setup, steps, solution = solution_](const Job& job) -> Worker::Delivery {
    const auto trace = [&](Part part, const Job& stage) -> std::optional<lights::Curve> {
      if (!solution.of(part)) return std::nullopt;
      return lights::trace_curve(setup_for(setup, part), steps, solution.of(part)->cycle, stage);
    };
    return [this, curves = std::array{trace(Part::one, job.part(0, 0.5)),
                                      trace(Part::two, job.part(0.5, 1))}] { curves_ = curves; };
  });
}

}  // namespace gridlight::workbench
