#pragma once

#include "check/program/investigation.hpp"
#include "workbench/workbench.hpp"

namespace gridlight::workbench {

/// Checks a user's program on the open document, off the caller's thread, and owns the result for as long as
/// that grid stays as it is.
class ProgramChecker {
 public:
  using Result = std::variant<std::monostate, Error, check::Investigation>;

  ProgramChecker(const Host& host, Workbench& bench) : bench_(bench), worker_(host) {}

  /// Where the user would most likely type the command.
  std::filesystem::path likely_folder() const;

  void run(const check::Program& program);
  void clear();

  bool is_running() const { return worker_.is_busy(); }
  /// What is going on, while it runs.
  const std::string& status() const { return status_; }
  const Result& result() const { return result_; }
  const check::Investigation* investigation() const { return std::get_if<check::Investigation>(&result_); }
  const Question& question() const { return question_; }

  /// There must be one. If its cause is known, the faulty run plays beside the right one.
  void open_failing_grid();

  /// Says whether there is anything new.
  bool update();
  void list_activities(std::vector<Activity>& activities);

 private:
  Workbench& bench_;
  std::optional<Puzzle> input_;
  std::uint64_t revision_ = 0;  ///< of the document, when it last held `input_`
  Question question_;
  std::string status_;
  Result result_;
  Worker worker_;
};

}  // namespace gridlight::workbench
