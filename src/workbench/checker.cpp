#include "workbench/checker.hpp"

#include <cassert>

namespace gridlight::workbench {
namespace {

std::shared_ptr<const scene::Mismatch> mismatch_of(const check::Comparison& comparison, const Job& job) {
  if (comparison.correct) return nullptr;
  return std::make_shared<const scene::Mismatch>(scene::Mismatch{
      comparison.step,
      comparison.first_difference,
      {scene::bitmap_of({comparison.missing}, job), scene::bitmap_of({comparison.extra}, job)}});
}

}  // namespace

void Checker::start(Worker::Task task) {
  clear();
  worker_.start(std::move(task), [this](const Error& error) { result_ = error; });
}

void Checker::check_answer(const Puzzle& puzzle, const Question& question, Part part, std::int64_t answer) {
  start([=, this](const Job& job) {
    return [=, this, diagnosis = check::diagnose(puzzle, question, part, answer, job)] {
      part_ = part;
      result_ = diagnosis;
    };
  });
}

void Checker::check_output(const Puzzle& puzzle, const Question& question, std::optional<Part> part,
                           std::string output) {
  start([=, this, output = std::move(output)](const Job& job) {
    const check::Comparison comparison = check::compare_output(puzzle, question, part, output, job);
    return [=, this, mismatch = mismatch_of(comparison, job)] {
      part_ = comparison.part;
      result_ = comparison;
      mismatch_ = mismatch;
    };
  });
}

void Checker::clear() {
  worker_.cancel();
  stop_playing();
  result_ = {};
  mismatch_ = nullptr;
}

void Checker::play(const check::Finding& finding, Part part) {
  assert(finding.fault);
  played_ = std::make_shared<const check::Finding>(finding);
  played_part_ = part;
}

std::span<const check::Finding> Checker::findings() const {
  if (const auto* diagnosis = std::get_if<check::Diagnosis>(&result_)) return diagnosis->findings;
  return comparison() != nullptr ? comparison()->findings : std::span<const check::Finding>();
}

scene::CheckMarks Checker::marks() const { return {played_ ? nullptr : mismatch_, played_}; }

}  // namespace gridlight::workbench
