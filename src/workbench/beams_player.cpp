#include "workbench/beams_player.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"

namespace gridlight::workbench {
namespace {

constexpr double seconds_a_run = 12;
constexpr double seconds_a_sweep = 25;
constexpr double seconds_to_cool = 0.7;

}  // namespace

void BeamsPlayer::fire(const beams::Floor& floor, beams::Entry entry) {
  stop();
  floor_ = floor;
  entry_ = entry;
  playback_.restart();
  playback_.set_last_step(0);
  start_run();
}

void BeamsPlayer::set_floor(const beams::Floor& floor) {
  if (is_sweeping()) end_sweep();
  preview(std::nullopt);
  // Until the new light is traced, the old stays on the screen, if it fits.
  if (floor.size() != floor_->size()) {
    run_ = nullptr;
    trace(std::nullopt);
  }
  floor_ = floor;
  if (!fits(entry_, floor.size())) entry_ = {};
  start_run();
}

void BeamsPlayer::stop() {
  tracer_.cancel();
  preview(std::nullopt);
  trace(std::nullopt);
  floor_.reset();
  run_ = nullptr;
  run_is_current_ = false;
  sweep_ = nullptr;
  speed_is_chosen_ = false;
}

void BeamsPlayer::start_run() {
  run_is_current_ = false;
  tracer_.start([this, floor = *floor_, entry = entry_](const Job& job) -> Worker::Delivery {
    return [this, run = std::make_shared<const scene::BeamsRun>(floor, entry, job)] {
      run_ = run;
      run_is_current_ = true;
      trace(traced_);
      if (is_sweeping()) return;
      playback_.set_last_step(run->arrivals().last_step());
      if (!std::exchange(speed_is_chosen_, true))
        playback_.choose_speed(seconds_a_run, speeds[speeds.size() - 2]);
    };
  });
}

void BeamsPlayer::preview(std::optional<beams::Entry> entry) {
  if (entry == std::exchange(previewed_, entry)) return;
  if (!entry) {
    preview_ = nullptr;
    return previewer_.cancel();
  }
  const RunPointer best = is_sweeping() ? run() : nullptr;
  previewer_.start([this, best, floor = *floor_, entry = *entry](const Job& job) -> Worker::Delivery {
    const auto run = best ? std::make_shared<const scene::BeamsRun>(*best, entry, job)
                          : std::make_shared<const scene::BeamsRun>(floor, entry, job);
    return [this, run] { preview_ = run; };
  });
}

void BeamsPlayer::trace(std::optional<Point> tile) {
  path_ = tile && run_ ? run_->arrivals().path_to(*tile) : std::vector<Point>{};
  traced_ = path_.empty() ? std::nullopt : tile;
}

void BeamsPlayer::start_sweep(RankingPointer ranking) {
  sweep_ = std::move(ranking);
  trace(std::nullopt);
  playback_.restart();
  playback_.set_last_step(beams::entry_count(floor_->size()) - 1);
  playback_.choose_speed(seconds_a_sweep, speeds[speeds.size() - 2]);
  follow_sweep();
}

void BeamsPlayer::end_sweep() {
  sweep_ = nullptr;
  preview(std::nullopt);
  playback_.pause();
  playback_.seek(playback_.last_step());
  speed_is_chosen_ = false;
  start_run();
}

void BeamsPlayer::follow_sweep() {
  const auto turn = static_cast<int>(playback_.step());
  if (const beams::Entry best = best_of_turns(*sweep_, 0, turn); best != std::exchange(entry_, best))
    start_run();
  preview(playback_.is_at_end() ? std::nullopt : std::optional(scene::entry_at_turn(turn, floor_->size())));
}

bool BeamsPlayer::tick(double seconds) {
  const bool is_waiting = !run_ || (is_sweeping() && (tracer_.is_busy() || previewer_.is_busy()));
  if (!is_waiting) playback_.advance(seconds, max_steps);
  if (is_sweeping()) follow_sweep();
  const bool was_warm = heat_ > 0;
  heat_ = playback_.is_at_end() ? std::max(heat_ - static_cast<float>(seconds / seconds_to_cool), 0.0F) : 1;
  return run_ && (playback_.is_playing() || (playback_.is_at_end() && was_warm));
}

scene::BeamsView BeamsPlayer::view(const RankingPointer& ranking) const {
  // As the last heads cool, they leave their tiles.
  const double time = static_cast<double>(playback_.step()) + playback_.fraction() + 1 - heat_;
  const bool is_over = is_sweeping() || (heat_ == 0 && playback_.is_at_end());
  return {*floor_,       run_, is_over ? scene::after_the_end : time, is_over ? 0 : heat_, ranking, preview_,
          is_sweeping(), path_};
}

}  // namespace gridlight::workbench
