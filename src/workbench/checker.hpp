#pragma once

#include <span>
#include <variant>

#include "check/diagnosis.hpp"
#include "check/output/compare.hpp"
#include "scene/check_marks.hpp"
#include "workbench/worker.hpp"

namespace gridlight::workbench {

/// Checks an answer or debug output off the caller's thread, and owns its result.
class Checker {
 public:
  using Result = std::variant<std::monostate, Error, check::Diagnosis, check::Comparison>;

  explicit Checker(const Host& host) : worker_(host) {}

  void check_answer(const Puzzle& puzzle, const Question& question, Part part, std::int64_t answer);
  void check_output(const Puzzle& puzzle, const Question& question, std::optional<Part> part,
                    std::string output);
  void clear();

  /// The finding must have a fault, and need not be one of this checker's.
  void play(const check::Finding& finding, Part part);
  void stop_playing() { played_ = nullptr; }
  const check::Finding* played() const { return played_.get(); }

  /// Says whether a result has come.
  bool update() { return worker_.deliver(); }

  /// That of the played finding, or else of the result.
  Part part() const { return played_ ? played_part_ : part_; }
  const Result& result() const { return result_; }
  const check::Comparison* comparison() const { return std::get_if<check::Comparison>(&result_); }
  std::span<const check::Finding> findings() const;
  /// For the run that was checked, or the one that the played finding is about.
  scene::CheckMarks marks() const;

  const Worker& worker() const { return worker_; }

 private:
  void start(Worker::Task task);

  Part part_ = Part::one;
  Result result_;
  std::shared_ptr<const scene::Mismatch> mismatch_;
  std::shared_ptr<const check::Finding> played_;
  Part played_part_ = Part::one;
  Worker worker_;
};

}  // namespace gridlight::workbench
