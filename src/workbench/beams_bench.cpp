#include "workbench/beams_bench.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace gridlight::workbench {
namespace {

constexpr Pace pace_of_run = {.seconds = 12};
constexpr Pace pace_of_sweep = {.seconds = 25};

}  // namespace

BeamsBench::BeamsBench(const Host& host, const Grid& floor, const Question& question, Part part)
    : floor_(floor),
      asked_entry_(question.entry),
      solver_(host),
      checker_(host),
      entry_(this->question().entry),
      follows_best_(part == Part::two),
      player_(host, subject(), pace_of_run),
      previewer_(host) {
  solve();
}

void BeamsBench::set_grid(const Grid& floor) {
  set_sweeping(false);
  preview(std::nullopt);
  checker_.clear();
  if (floor.size() != floor_.size()) trace(std::nullopt);
  const bool shows_part_one = shown_part() == Part::one;
  floor_ = floor;
  if (shows_part_one || !fits(entry_, floor_.size())) entry_ = question().entry;
  solve();
  player_.follow(subject());
}

Question BeamsBench::question() const {
  return fits(asked_entry_, floor_.size()) ? Question{asked_entry_} : Question{};
}

void BeamsBench::solve() {
  ranking_ = nullptr;
  solver_.start([this, floor = floor_](const Job& job) {
    const beams::Scores scores = beams::score_entries(floor, {}, beams::Wanted::every_entry, job);
    return [this, ranking = std::make_shared<const scene::Ranking>(scores)] {
      ranking_ = ranking;
      if (follows_best_ && !is_best(entry_)) entry_ = ranking_->best_entries().front();
    };
  });
}

std::optional<std::uint64_t> BeamsBench::answer(Part part) const {
  if (!ranking_) return std::nullopt;
  return part == Part::one ? ranking_->scores().of(question().entry) : ranking_->best();
}

void BeamsBench::show_part(Part part) {
  beams::Entry next = part == Part::one ? question().entry : entry_;
  if (part == Part::two && ranking_) {
    const auto& best = ranking_->best_entries();
    const auto shown = follows_best_ ? std::ranges::find(best, entry_) : best.end();
    next = shown == best.end() || shown + 1 == best.end() ? best.front() : *(shown + 1);
  }
  play_from(next);
  follows_best_ = part == Part::two;
}

std::optional<Part> BeamsBench::shown_part() const {
  if (is_sweeping()) return std::nullopt;
  if (follows_best_) return Part::two;
  return entry_ == question().entry ? std::optional(Part::one) : std::nullopt;
}

void BeamsBench::fire(beams::Entry entry) {
  play_from(entry);
  follows_best_ = is_best(entry) && entry != question().entry;
}

void BeamsBench::play_from(beams::Entry entry) {
  assert(fits(entry, floor_.size()));
  if (is_sweeping()) playback().set_pace(pace_of_run);
  sweep_ = nullptr;
  entry_ = entry;
  checker_.stop_playing();
  trace(std::nullopt);
  playback().restart();
  player_.follow(subject());
}

beams::Entry BeamsBench::entry() const {
  return is_sweeping() && arrivals() != nullptr ? arrivals()->entry() : entry_;
}

const beams::Arrivals* BeamsBench::arrivals() const {
  return player_.has_own_frame() ? &player_.frame().run->arrivals() : nullptr;
}

void BeamsBench::set_sweeping(bool sweeping) {
  if (sweeping == is_sweeping() || !ranking_) return;
  fire(entry());
  if (!sweeping) return playback().seek(Playback::end);
  sweep_ = ranking_;
  preview(std::nullopt);
  playback().set_pace(pace_of_sweep);
  player_.follow(subject());
}

void BeamsBench::set_colouring(scene::Colouring colouring) {
  if (colouring != scene::Colouring::loop) set_sweeping(false);
  colouring_ = colouring;
  checker_.stop_playing();
  preview(std::nullopt);
  player_.follow(subject());
}

void BeamsBench::preview(std::optional<beams::Entry> entry) {
  if (entry && (is_sweeping() || entry == entry_ || !fits(*entry, floor_.size()))) entry.reset();
  if (entry == previewed_) return;
  previewed_ = entry;
  if (!entry) {
    preview_ = nullptr;
    return previewer_.cancel();
  }
  const auto loop = player_.has_own_frame() ? player_.frame().loop : nullptr;
  previewer_.start([this, floor = floor_, loop, entry = *entry](const Job& job) {
    const auto run = loop ? std::make_shared<const scene::BeamsRun>(*loop, entry, job)
                          : std::make_shared<const scene::BeamsRun>(floor, entry, job);
    return [this, run] { preview_ = run; };
  });
}

void BeamsBench::trace(std::optional<Point> tile) {
  const bool can_trace = tile && arrivals() != nullptr && !is_sweeping();
  path_ = can_trace ? arrivals()->path_to(*tile) : std::vector<Point>{};
}

void BeamsBench::play_faulty_run(const check::Finding& finding, Part part,
                                 std::optional<beams::Entry> right) {
  fire(right.value_or(finding.entry));
  if (right) follows_best_ = part == Part::two;
  checker_.play(finding, part);
  player_.follow(subject());
}

scene::BeamsSubject BeamsBench::subject() const {
  const bool is_checked_run = checker_.played() != nullptr ||
                              (checker_.comparison() != nullptr && checker_.comparison()->entry == entry_);
  return {floor_, entry_, sweep_, is_checked_run && !is_sweeping() ? checker_.marks() : scene::CheckMarks{},
          colouring_};
}

scene::View BeamsBench::view() const {
  return view_of(player_.subject(), player_.frame(), {ranking_, path_, preview_}, player_.moment());
}

scene::Source BeamsBench::source() const {
  scene::BeamsSource source = {subject(), shown_part(), {ranking_}, player_.frame()};
  source.subject.entry = entry();
  source.subject.colouring = colouring();
  // Until the light has followed an edit, the path is that of the old floor.
  if (player_.has_own_frame()) source.marks.path = path_;
  return source;
}

std::optional<Inspection> BeamsBench::inspect(Point tile) const {
  if (arrivals() == nullptr || !floor_.size().contains(tile)) return std::nullopt;
  return inspect_tile(*arrivals(), tile, is_sweeping() ? arrivals()->last_step() : player_.playback().step());
}

bool BeamsBench::update(double seconds) {
  bool changed = solver_.deliver();
  changed |= previewer_.deliver();
  if (checker_.update()) {
    changed = true;
    if (const check::Comparison* comparison = checker_.comparison()) {
      fire(comparison->entry);
      playback().seek(comparison->step);
    }
  }
  player_.follow(subject());
  const bool had_own_frame = player_.has_own_frame();
  changed |= player_.update(seconds);
  if (!had_own_frame && player_.has_own_frame()) {
    trace(traced());
    // What a preview holds depends on the frame's loop.
    if (const auto entry = std::exchange(previewed_, std::nullopt)) preview(entry);
  }
  return changed;
}

std::vector<const Worker*> BeamsBench::workers() const {
  return {&solver_, &player_.worker(), &previewer_, &checker_.worker()};
}

void BeamsBench::list_activities(std::vector<Activity>& activities) {
  solver_.list(activities, "Solving", [this] { solver_.cancel(); });
  player_.worker().list(activities, "Following the light");
  previewer_.list(activities, "Previewing");
}

}  // namespace gridlight::workbench
