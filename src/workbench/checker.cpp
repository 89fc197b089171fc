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

void Checker::start(Part part, Worker::Task task) {
  clear();
  part_ = part;
  worker_.start(std::move(task), [this](const Error& error) { result_ = error; });
}

void Checker::check_answer(const Puzzle& puzzle, const Question& question, Part part, std::int64_t answer) {
  start(part, [=, this](const Job& job) {
    return [this, diagnosis = check::diagnose(puzzle, question, part, answer, job)] { result_ = diagnosis; };
  });
}

void Checker::check_output(const Puzzle& puzzle, const Question& question, Part part, std::string output) {
  start(part, [=, this, output = std::move(output)](const Job& job) {
    const check::Comparison comparison = check::compare_output(puzzle, question, part, output, job);
    return [=, this, mismatch = mismatch_of(comparison, job)] {
      result_ = comparison;
      mismatch_ = mismatch;
    };
  });
}

void Checker::clear() {
  worker_.cancel();
  play_finding(std::nullopt);
  result_ = {};
  mismatch_ = nullptr;
}

void Checker::play_finding(std::optional<std::size_t> index) {
  assert(!index || *index < findings().size());
  played_ = index;
  fault_ = index ? std::make_shared<const check::Finding>(findings()[*index]) : nullptr;
}

std::span<const check::Finding> Checker::findings() const {
  if (const auto* diagnosis = std::get_if<check::Diagnosis>(&result_)) return diagnosis->findings;
  return comparison() != nullptr ? comparison()->findings : std::span<const check::Finding>();
}

scene::CheckMarks Checker::marks() const { return {fault_ ? nullptr : mismatch_, fault_}; }

}  // namespace gridlight::workbench
