#include "workbench/workbench.hpp"

#include <algorithm>
#include <utility>

namespace gridlight::workbench {
namespace {

constexpr double seconds_for_lights = 10;
constexpr double fastest_first_speed = 20;
constexpr Seconds time_for_news{5};

}  // namespace

Workbench::Workbench(const Host& host, Document document)
    : document_(std::move(document)),
      answers_(host, [this](const Error& error) { notice = error_notice(error); }),
      beams_(
          host, [this](const Error& error) { notice = error_notice(error); }, playback_),
      lights_(
          host, [this](const Error& error) { notice = error_notice(error); }, playback_),
      checker_(host, playback_) {
  open(document_);
}

void Workbench::open(Document document) {
  document_ = std::move(document);
  ++openings_;
  beams_.stop();
  lights_.stop();
  awaits_best_entry_ = false;
  if (next_question_) {
    std::tie(question_, lights_part_) = *std::exchange(next_question_, std::nullopt);
    awaits_best_entry_ = kind() == Kind::beams && lights_part_ == Part::two;
    try {
      validate(puzzle(), question_);
    } catch (const Error& error) {
      notice = error_notice(error);
    }
  }
  playback_ = {};
  follow_change();
  playback_.play();
  if (kind() == Kind::lights) playback_.choose_speed(seconds_for_lights, fastest_first_speed);
}

void Workbench::reload(Document document) {
  if (kind_of(document.puzzle()) != kind()) return open(std::move(document));
  document_ = std::move(document);
  follow_change();
}

void Workbench::mark_saved(Puzzle puzzle, Origin origin) {
  document_.mark_saved(std::move(puzzle), std::move(origin));
}

void Workbench::follow_change() {
  ++revision_;
  checker_.clear();
  if (const auto* floor = std::get_if<beams::Floor>(&puzzle())) {
    if (!fits(question_.entry, floor->size())) question_.entry = {};
    beams_.has_floor() ? beams_.set_floor(*floor) : beams_.fire(*floor, question_.entry);
  } else {
    restart_lights();
  }
  answers_.solve(puzzle(), question_);
}

void Workbench::restart_lights() {
  const auto& setup = std::get<lights::Setup>(puzzle());
  if (!setup.has_corners()) lights_part_ = Part::one;
  playback_.set_last_step(question_.steps);

  lights_.set_setup(setup_for(setup, lights_part_),
                    marks_changed_lights() ? std::optional(setup) : std::nullopt);
}

void Workbench::edit(Puzzle puzzle) {
  if (const auto* setup = std::get_if<lights::Setup>(&puzzle)) setup->validate();
  end_stroke();
  if (document_.change(std::move(puzzle))) follow_change();
  end_stroke();
}

void Workbench::paint(const Brush& brush, Point from, Point to) {
  // It is the lights of step 0 that are painted, so those must be in sight.
  if (std::holds_alternative<SetLight>(brush)) {
    playback_.pause();
    playback_.seek(0);
  }
  if (document_.change(painted(puzzle(), brush, from, to))) follow_change();
}

Point Workbench::make_room_for(Point cell) {
  if (kind() != Kind::lights) return {};
  lights::Setup setup = std::get<lights::Setup>(puzzle());
  const Point shift = make_room(setup, cell);
  if (document_.change(std::move(setup))) follow_change();
  return shift;
}

void Workbench::undo() {
  if (!document_.can_undo()) return;
  document_.undo();
  follow_change();
}

void Workbench::redo() {
  if (!document_.can_redo()) return;
  document_.redo();
  follow_change();
}

void Workbench::set_question(const Question& question) {
  if (question == question_) return;
  validate(puzzle(), question);
  if (question.entry != std::exchange(question_, question).entry) beams_.stop();
  follow_change();
}

Part Workbench::shown_part() const {
  if (kind() == Kind::lights) return lights_part_;
  const auto& ranking = answers_.ranking();
  return ranking && beams_.entry() != question_.entry && ranking->rank_of(beams_.entry()) == 1 ? Part::two
                                                                                               : Part::one;
}

void Workbench::show_part(Part part) {
  if (kind() == Kind::lights) {
    checker_.stop_showing();
    if (std::exchange(lights_part_, part) != part) restart_lights();
  } else if (part == Part::one) {
    fire(question_.entry);
  } else if (const auto& ranking = answers_.ranking()) {
    // Asking again goes on to the next of several ties.
    const auto& best = ranking->best_entries();
    const auto shown = std::ranges::find(best, beams_.entry());
    fire(shown == best.end() || shown + 1 == best.end() ? best.front() : *(shown + 1));
  } else {
    awaits_best_entry_ = true;
  }
}

void Workbench::fire(beams::Entry entry) {
  awaits_best_entry_ = false;
  checker_.stop_showing();
  beams_.fire(std::get<beams::Floor>(puzzle()), entry);
}

void Workbench::set_sweeping(bool sweeping) {
  if (sweeping == beams_.is_sweeping() || !answers_.ranking()) return;
  checker_.stop_showing();
  sweeping ? beams_.start_sweep(answers_.ranking()) : beams_.end_sweep();
}

void Workbench::mark_changed_lights(bool marked) {
  marks_changed_ = marked;
  if (marked) lights_part_ = Part::two;
  checker_.stop_showing();
  if (kind() == Kind::lights) restart_lights();
}

void Workbench::check_answer(Part part, std::int64_t answer) {
  checker_.check_answer(puzzle(), question_, part, answer);
}

void Workbench::check_output(Part part, std::string output) {
  checker_.check_output(puzzle(), question_, part, std::move(output),
                        [this, part](const check::Comparison& comparison) { jump_to(comparison, part); });
}

void Workbench::jump_to(const check::Comparison& comparison, Part part) {
  if (kind() == Kind::beams) {
    fire(comparison.entry);
  } else {
    show_part(part);
  }
  // A floor's last step is not known until its light is traced, and their board may lie past the question's.
  playback_.pause();
  playback_.set_last_step(std::max(playback_.last_step(), comparison.step + (kind() == Kind::beams ? 1 : 0)));
  playback_.seek(comparison.step);
}

void Workbench::play_faulty_run(std::size_t finding) {
  if (kind() == Kind::beams) {
    fire(checker_.findings()[finding].entry);
  } else {
    show_part(checker_.part());
    playback_.restart();
  }
  checker_.play_faulty_run(puzzle(), question_, finding);
}

void Workbench::clear_check() { checker_.clear(); }

scene::View Workbench::view() const {
  scene::View view = kind() == Kind::beams ? scene::View{beams_.view(answers_.ranking())} : lights_.view();
  if (kind() == Kind::beams) view.focus = beams_.traced();
  checker_.add_marks(view);
  return view;
}

std::optional<Inspection> Workbench::inspect(Point cell) const {
  if (kind() == Kind::lights) {
    if (!lights_.shown_frame() || checker_.played_finding()) return std::nullopt;
    return inspect_light(lights_.setup(), *lights_.shown_frame(), cell);
  }
  const beams::Arrivals* const arrivals = beams_.arrivals();
  if (arrivals == nullptr || !size_of(puzzle()).contains(cell)) return std::nullopt;
  return inspect_tile(*arrivals, cell, beams_.is_sweeping() ? arrivals->last_step() : playback_.step());
}

std::array<Worker*, 5> Workbench::workers() {
  return {&answers_.worker(), &beams_.tracer(), &beams_.previewer(), &lights_.seeker(), &checker_.worker()};
}

bool Workbench::update(double seconds) {
  bool changed = false;
  for (Worker* const worker : workers()) changed |= worker->deliver();
  if (awaits_best_entry_ && answers_.ranking()) show_part(Part::two);
  changed |= kind() == Kind::beams ? beams_.tick(seconds) : lights_.tick(seconds);
  checker_.tick();
  if (notice && notice->tone == Notice::Tone::news && Clock::now() - notice->since > time_for_news) {
    notice.reset();
    changed = true;
  }
  return changed;
}

bool Workbench::is_busy() { return std::ranges::any_of(workers(), &Worker::is_busy); }

void Workbench::catch_up(Seconds most) {
  constexpr std::int64_t small_grid = 1 << 16;
  if (size_of(puzzle()).area() > small_grid) return;
  const auto deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(most);
  for (Worker* const worker : workers())
    while (worker->age() < most && worker->deliver(deadline)) {
    }
}

std::vector<Activity> Workbench::activities() {
  std::vector<Activity> slow;
  const auto add = [&](std::string_view label, const Worker& worker, std::function<void()> stop) {
    if (worker.is_slow()) slow.push_back({label, worker.progress(), std::move(stop)});
  };
  add(answers_.of(Part::one) ? "Plotting" : "Solving", answers_.worker(),
      [this] { answers_.worker().cancel(); });
  add("Tracing the light", beams_.tracer(), {});
  add("Tracing the preview", beams_.previewer(), {});
  if (!playback_.is_playing() || lights_.seeker().age() > Seconds(1))
    add("Seeking", lights_.seeker(), [this] { lights_.cancel_seek(); });
  add("Checking", checker_.worker(), [this] { checker_.clear(); });
  return slow;
}

}  // namespace gridlight::workbench
