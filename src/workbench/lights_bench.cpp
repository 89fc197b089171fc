#include "workbench/lights_bench.hpp"

namespace gridlight::workbench {

LightsBench::LightsBench(const Host& host, const Grid& setup, const Question& question, Part part)
    : setup_(setup),
      steps_(question.steps),
      solver_(host),
      checker_(host),
      part_(part),
      player_(host, subject(), {.seconds = 10, .fastest = 20}) {
  solve();
}

void LightsBench::set_grid(const Grid& setup) {
  setup_ = setup;
  follow_change();
}

void LightsBench::set_steps(std::uint64_t steps) {
  if (steps == steps_) return;
  steps_ = steps;
  follow_change();
}

void LightsBench::follow_change() {
  checker_.clear();
  solve();
  player_.follow(subject());
}

void LightsBench::solve() {
  solution_ = {};
  const auto delivery_of = [this](const Solution& solution) { return [=, this] { solution_ = solution; }; };
  solver_.start_in_stages([=, setup = setup_, question = question()](const Job& job, const auto& send_ahead) {
    return delivery_of(gridlight::solve(setup, question, {.cycles = true, .curves = true}, job,
                                        [&](const Solution& so_far) { send_ahead(delivery_of(so_far)); }));
  });
}

std::optional<std::uint64_t> LightsBench::answer(Part part) const {
  return solution_.of(part) ? std::optional(solution_.of(part)->value) : std::nullopt;
}

void LightsBench::show_part(Part part) {
  part_ = part;
  checker_.stop_playing();
  player_.follow(subject());
}

void LightsBench::set_colouring(scene::Colouring colouring) {
  if (colouring == scene::Colouring::corners && !setup_.has_corners())
    throw Error("a board with open edges has no corners");
  colouring_ = colouring;
  show_part(colouring == scene::Colouring::corners ? Part::two : part_);
}

scene::Colouring LightsBench::colouring() const {
  return colouring_ == scene::Colouring::corners && shown_part() == Part::one ? scene::Colouring::age
                                                                              : colouring_;
}

void LightsBench::play_faulty_run(const check::Finding& finding, Part part) {
  part_ = part;
  checker_.play(finding, part);
  playback().restart();
  player_.follow(subject());
}

scene::LightsSubject LightsBench::subject() const {
  return {setup_, steps_, shown_part(), colouring(),
          checker_.part() == shown_part() ? checker_.marks() : scene::CheckMarks{}};
}

std::optional<Inspection> LightsBench::inspect(Point light) const {
  if (!player_.has_own_frame() || checker_.played() != nullptr) return std::nullopt;
  return inspect_light(setup_for(setup_, shown_part()), player_.frame().lights->snapshot(), light);
}

bool LightsBench::update(double seconds) {
  bool changed = solver_.deliver();
  if (checker_.update()) {
    changed = true;
    if (const check::Comparison* comparison = checker_.comparison()) {
      show_part(checker_.part());
      playback().seek(comparison->step);
    }
  }
  player_.follow(subject());
  return player_.update(seconds) || changed;
}

void LightsBench::list_activities(std::vector<Activity>& activities) {
  solver_.list(activities, solution_.part1 ? "Plotting" : "Solving", [this] { solver_.cancel(); });
  // While a slow board plays, a bar for each frame would only flicker.
  if (!playback().is_playing() || player_.worker().age() > Seconds(1))
    player_.worker().list(activities, "Seeking", [this] { player_.cancel_seek(); });
}

}  // namespace gridlight::workbench
