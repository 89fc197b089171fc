#pragma once

#include <memory>
#include <optional>

#include "scene/view.hpp"
#include "workbench/playback.hpp"
#include "workbench/worker.hpp"

namespace gridlight::workbench {

/// The light on a floor: the run from one entry, a preview of another, and the sweep through all.
class BeamsPlayer {
 public:
  using RunPointer = std::shared_ptr<const scene::BeamsRun>;
  using RankingPointer = std::shared_ptr<const scene::Ranking>;

  BeamsPlayer(const Host& host, const Worker::OnError& on_error, Playback& playback)
      : playback_(playback), tracer_(host, on_error), previewer_(host, on_error) {}

  /// Plays `floor` from `entry`, from the start.
  void fire(const beams::Floor& floor, beams::Entry entry);
  /// Follows an edit, and stays at the same step.
  void set_floor(const beams::Floor& floor);
  void stop();

  void preview(std::optional<beams::Entry> entry);
  /// Marks the way by which light first reached a tile.
  void trace(std::optional<Point> tile);

  /// While sweeping, the playback's steps are the turns of the entries.
  void start_sweep(RankingPointer ranking);
  void end_sweep();
  bool is_sweeping() const { return sweep_ != nullptr; }

  /// Moves with the clock. Says whether the picture is still changing.
  bool tick(double seconds);

  bool has_floor() const { return floor_.has_value(); }
  beams::Entry entry() const { return entry_; }
  /// Nothing while it is being worked out for the present floor and entry.
  RunPointer run() const { return run_is_current_ ? run_ : nullptr; }
  const beams::Arrivals* arrivals() const { return run_is_current_ ? &run_->arrivals() : nullptr; }
  std::optional<beams::Entry> previewed() const { return previewed_; }
  std::optional<Point> traced() const { return traced_; }
  scene::BeamsView view(const RankingPointer& ranking) const;

  Worker& tracer() { return tracer_; }
  Worker& previewer() { return previewer_; }

 private:
  void start_run();
  void follow_sweep();

  Playback& playback_;
  std::optional<beams::Floor> floor_;
  beams::Entry entry_;
  RunPointer run_;
  bool run_is_current_ = false;
  std::optional<beams::Entry> previewed_;
  RunPointer preview_;
  std::optional<Point> traced_;
  std::vector<Point> path_;
  RankingPointer sweep_;
  float heat_ = 1;
  bool speed_is_chosen_ = false;

  Worker tracer_;
  Worker previewer_;
};

}  // namespace gridlight::workbench
