#include "workbench/checker.hpp"

#include "check/faulty_run.hpp"
#include "lights/replay.hpp"
#include "puzzle/state_at.hpp"

namespace gridlight::workbench {
namespace {

std::shared_ptr<const scene::LightsFrame> frame_of(lights::Snapshot lights, const Job& job) {
  return std::make_shared<const scene::LightsFrame>(std::move(lights), job.quiet());
}

}  // namespace

/// The right run and a faulty one, side by side.
class Checker::RunPair {
 public:
  RunPair(const Puzzle& puzzle, const Question& question, Part part, const check::Finding& finding,
          const Job& job)
      : faulty_(puzzle, question, part, finding, job) {
    if (const auto* floor = std::get_if<beams::Floor>(&puzzle)) {
      arrivals_.emplace(*floor, faulty_.entry(), job);
    } else {
      replay_.emplace(setup_for(std::get<lights::Setup>(puzzle), part));
    }
  }

  /// The faulty run may be the longer one, so at the end of the right run it is shown at its own end.
  scene::Difference at(std::uint64_t step, bool is_end, const Job& job) {
    return {
        frame_of(arrivals_ ? lights::Snapshot{energized_map(*arrivals_, step, job)} : replay_->at(step, job),
                 job),
        frame_of({faulty_.at(is_end ? faulty_.last_step() : step, job)}, job)};
  }

 private:
  check::FaultyRun faulty_;
  std::optional<beams::Arrivals> arrivals_;
  std::optional<lights::Replay> replay_;
};

Checker::Checker(const Host& host, const Playback& playback)
    : playback_(playback), worker_(host, [this](const Error& error) {
        clear();
        error_ = error;
      }) {}

void Checker::check_answer(const Puzzle& puzzle, const Question& question, Part part, std::int64_t answer) {
  clear();
  part_ = part;
  worker_.start([=, this](const Job& job) -> Worker::Delivery {
    return
        [this, diagnosis = check::diagnose(puzzle, question, part, answer, job)] { diagnosis_ = diagnosis; };
  });
}

void Checker::check_output(const Puzzle& puzzle, const Question& question, Part part, std::string output,
                           std::function<void(const check::Comparison&)> then) {
  clear();
  part_ = part;
  worker_.start([=, this, output = std::move(output),
                 then = std::move(then)](const Job& job) -> Worker::Delivery {
    const check::Comparison comparison = check::compare_output(puzzle, question, part, output, job);
    return
        [=, this,
         marks = scene::Difference{frame_of({comparison.missing}, job), frame_of({comparison.extra}, job)}] {
          then(comparison);
          comparison_ = comparison;
          marks_ = marks;
        };
  });
}

void Checker::play_faulty_run(const Puzzle& puzzle, const Question& question, std::size_t finding) {
  stop_showing();
  played_ = finding;
  worker_.start([=, this, part = part_, mistake = findings()[finding]](const Job& job) -> Worker::Delivery {
    return [this, runs = std::make_shared<RunPair>(puzzle, question, part, mistake, job)] { runs_ = runs; };
  });
}

void Checker::stop_showing() {
  if (played_) worker_.cancel();
  played_.reset();
  runs_ = nullptr;
  marked_step_.reset();
  marks_.reset();
}

void Checker::clear() {
  worker_.cancel();
  stop_showing();
  diagnosis_.reset();
  comparison_.reset();
  error_.reset();
}

std::span<const check::Finding> Checker::findings() const {
  if (diagnosis_) return diagnosis_->findings;
  return comparison_ ? comparison_->findings : std::span<const check::Finding>();
}

void Checker::tick() {
  if (!runs_ || worker_.is_busy() || playback_.last_step() == 0 || marked_step_ == playback_.step()) return;
  marked_step_ = playback_.step();
  worker_.start([this, runs = runs_, step = playback_.step(),
                 is_end = playback_.is_at_end()](const Job& job) -> Worker::Delivery {
    return [this, marks = runs->at(step, is_end, job)] { marks_ = marks; };
  });
}

void Checker::add_marks(scene::View& view) const {
  if (!marks_) return;
  auto* const lights = std::get_if<scene::LightsView>(&view.grid);
  if (played_ && lights != nullptr) {
    lights->now = marks_->actual;
    lights->before = nullptr;
  }
  if (!played_) {
    // A board is compared at one step, and a floor's map as a whole.
    if (lights != nullptr && playback_.step() != comparison_->step) return;
    view.focus = comparison_->first_difference;
  }
  view.difference = marks_;
}

}  // namespace gridlight::workbench
