#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "check/compare.hpp"
#include "check/diagnosis.hpp"
#include "scene/view.hpp"
#include "workbench/playback.hpp"
#include "workbench/worker.hpp"

namespace gridlight::workbench {

/// Runs a check off the caller's thread, and marks on the grid where the user's result differs.
class Checker {
 public:
  Checker(const Host& host, const Playback& playback);

  void check_answer(const Puzzle& puzzle, const Question& question, Part part, std::int64_t answer);
  void check_output(const Puzzle& puzzle, const Question& question, Part part, std::string output,
                    std::function<void(const check::Comparison&)> then);
  void play_faulty_run(const Puzzle& puzzle, const Question& question, std::size_t finding);
  void stop_showing();
  void clear();

  Part part() const { return part_; }
  const std::optional<check::Diagnosis>& diagnosis() const { return diagnosis_; }
  const std::optional<check::Comparison>& comparison() const { return comparison_; }
  const std::optional<Error>& error() const { return error_; }
  std::span<const check::Finding> findings() const;
  std::optional<std::size_t> played_finding() const { return played_; }

  /// Keeps the faulty run at the playback's step.
  void tick();
  void add_marks(scene::View& view) const;

  Worker& worker() { return worker_; }
  const Worker& worker() const { return worker_; }

 private:
  class RunPair;

  Part part_ = Part::one;
  std::optional<check::Diagnosis> diagnosis_;
  std::optional<check::Comparison> comparison_;
  std::optional<Error> error_;

  const Playback& playback_;
  std::optional<std::size_t> played_;
  std::shared_ptr<RunPair> runs_;  ///< only the worker's thread looks into it
  std::optional<std::uint64_t> marked_step_;
  std::optional<scene::Difference> marks_;
  Worker worker_;
};

}  // namespace gridlight::workbench
