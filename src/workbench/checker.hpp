#pragma once

#include <span>
#include <variant>

#include "check/compare.hpp"
#include "check/diagnosis.hpp"
#include "scene/check_marks.hpp"
#include "workbench/worker.hpp"

namespace gridlight::workbench {

/// Runs a check off the caller's thread, and owns its result.
class Checker {
 public:
  using Result = std::variant<std::monostate, Error, check::Diagnosis, check::Comparison>;

  explicit Checker(const Host& host) : worker_(host) {}

  void check_answer(const Puzzle& puzzle, const Question& question, Part part, std::int64_t answer);
  void check_output(const Puzzle& puzzle, const Question& question, Part part, std::string output);
  void clear();

  void play_finding(std::optional<std::size_t> index);
  std::optional<std::size_t> played_finding() const { return played_; }

  /// Says whether a result has come.
  bool update() { return worker_.deliver(); }

  Part part() const { return part_; }
  const Result& result() const { return result_; }
  const check::Comparison* comparison() const { return std::get_if<check::Comparison>(&result_); }
  std::span<const check::Finding> findings() const;
  /// For the run that was checked, or the one that the played finding is about.
  scene::CheckMarks marks() const;

  const Worker& worker() const { return worker_; }

 private:
  void start(Part part, Worker::Task task);

  Part part_ = Part::one;
  Result result_;
  std::shared_ptr<const scene::Mismatch> mismatch_;
  std::optional<std::size_t> played_;
  std::shared_ptr<const check::Finding> fault_;
  Worker worker_;
};

}  // namespace gridlight::workbench
