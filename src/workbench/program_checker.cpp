#include "workbench/program_checker.hpp"

#include <algorithm>
#include <utility>

#include "check/grids/scope.hpp"
#include "check/mistakes/faulty_answer.hpp"

namespace gridlight::workbench {
namespace {

namespace fs = std::filesystem;

/// The program gets the file's own bytes if they hold this very grid.
check::Input input_of(const Work& work, bool is_on_disk, const Question& question, const Job& job) {
  if (is_on_disk) {
    std::string text;
    const formats::Loaded loaded = formats::load_puzzle(work.origin.path, work.origin.overrides, job, &text);
    if (loaded.puzzle == work.puzzle) return check::input_of(loaded, text, work.origin.path, question);
  }
  return {work.puzzle, question, "", work.origin.path};
}

/// Each of the two runs starts from the entry that gives its answer.
void play_beside(BeamsBench& bench, check::Finding finding, const Puzzle& grid, Part part) {
  const check::FaultySolver solver(grid, bench.question(), part);
  finding.entry = solver.answer(*finding.fault).entry;
  beams::Entry right = bench.question().entry;
  if (part == Part::two)
    right = solver.scores().of(finding.entry) == solver.right() ? finding.entry
                                                                : solver.scores().best_entries().front();
  bench.play_faulty_run(finding, part, right);
}

void play_beside(LightsBench& bench, const check::Finding& finding, const Puzzle& /*grid*/, Part part) {
  bench.play_faulty_run(finding, part);
}

}  // namespace

fs::path ProgramChecker::likely_folder() const {
  std::error_code gone;
  const fs::path here = fs::current_path(gone);
  const fs::path& file = bench_.document().origin().path;
  const bool is_in_project = !platform::is_shared_folder(here) && platform::is_within(file, here);
  return file.empty() || is_in_project ? here : file.parent_path();
}

void ProgramChecker::run(const check::Program& program) {
  clear();
  const Document& document = bench_.document();
  input_ = document.puzzle();
  revision_ = document.revision();
  question_ = bench_.question();
  const bool is_on_disk = !document.origin().path.empty() && !document.is_unsaved();
  const auto task = [=, this, work = document.work(), question = question_](
                        const Job& job, const Worker::SendAhead& send_ahead) {
    check::Program watched = program;
    watched.on_status = [&, last = std::string()](const std::string& status) mutable {
      if (std::exchange(last, status) != status) send_ahead([this, status] { status_ = status; });
    };
    const check::Input input = input_of(work, is_on_disk, question, job.quiet());
    return [this, found = investigate(watched, input, job)] { result_ = found; };
  };
  worker_.start_in_stages(task, [this](const Error& error) { result_ = error; });
}

void ProgramChecker::clear() {
  worker_.cancel();
  bench_.back_to_input();
  if (investigation() != nullptr) bench_.checker().stop_playing();
  input_.reset();
  status_.clear();
  result_ = {};
}

void ProgramChecker::open_failing_grid() {
  const check::Investigation& found = std::get<check::Investigation>(result_);
  const Puzzle& grid = found.counterexample.value().grid;
  bench_.show_failing_grid({grid, {"Failing grid"}}, check::question_for(found.part, question_), found.part);
  if (found.findings.empty() || !found.findings.front().fault) return;
  bench_.visit([&](auto& bench) { play_beside(bench, found.findings.front(), grid, found.part); });
}

bool ProgramChecker::update() {
  const Document& document = bench_.document();
  const bool may_differ = input_ && std::exchange(revision_, document.revision()) != document.revision();
  if (!may_differ || document.puzzle() == *input_) return worker_.deliver();
  clear();
  return true;
}

void ProgramChecker::list_activities(std::vector<Activity>& activities) {
  worker_.list(activities, "Checking your program", [this] { clear(); });
}

}  // namespace gridlight::workbench
