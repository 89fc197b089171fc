#pragma once

#include "scene/source.hpp"
#include "workbench/checker.hpp"
#include "workbench/inspect.hpp"
#include "workbench/player.hpp"

namespace gridlight::workbench {

/// All that follows from an open floor: its question, scores, animation and check.
class BeamsBench {
 public:
  using Grid = beams::Floor;

  BeamsBench(const Host& host, const Grid& floor, const Question& question, Part part);

  /// Follows an edit, and stays at the same step.
  void set_grid(const Grid& floor);
  Question question() const;

  void solve();
  bool is_solving() const { return solver_.is_busy(); }
  /// Nothing until the present floor is solved.
  const std::shared_ptr<const scene::Ranking>& ranking() const { return ranking_; }
  std::optional<std::uint64_t> answer(Part part) const;

  /// Part 2 plays the best entry, and follows it through edits. Asking again goes on to the next of a tie.
  void show_part(Part part);
  /// Nothing while some other entry is played.
  std::optional<Part> shown_part() const;
  void fire(beams::Entry entry);
  /// The one whose light is shown: in a sweep, the best so far.
  beams::Entry entry() const;
  /// Nothing while it is being worked out for the present floor and entry.
  const beams::Arrivals* arrivals() const;

  void set_sweeping(bool sweeping);
  bool is_sweeping() const { return sweep_ != nullptr; }

  /// Any but `loop` ends a sweep.
  void set_colouring(scene::Colouring colouring);
  scene::Colouring colouring() const { return is_sweeping() ? scene::Colouring::loop : colouring_; }

  /// Shows what another entry would light.
  void preview(std::optional<beams::Entry> entry);
  /// Marks the way by which light first reached a tile.
  void trace(std::optional<Point> tile);
  std::optional<Point> traced() const { return path_.empty() ? std::nullopt : std::optional(path_.back()); }
  /// The right run starts from the same entry, unless another is given.
  void play_faulty_run(const check::Finding& finding, Part part, std::optional<beams::Entry> right = {});

  scene::View view() const;
  scene::Source source() const;
  std::optional<Inspection> inspect(Point tile) const;

  /// Takes in results and moves with the clock. Says whether there is anything new to draw.
  bool update(double seconds);
  std::vector<const Worker*> workers() const;
  void list_activities(std::vector<Activity>& activities);

  Checker& checker() { return checker_; }
  Playback& playback() { return player_.playback(); }
  const Player<scene::BeamsSubject>& player() const { return player_; }

 private:
  scene::BeamsSubject subject() const;
  bool is_best(beams::Entry entry) const { return ranking_ && ranking_->rank_of(entry) == 1; }
  void play_from(beams::Entry entry);

  Grid floor_;
  beams::Entry asked_entry_;  ///< for Part 1; a smaller floor may lack it
  std::shared_ptr<const scene::Ranking> ranking_;
  Worker solver_;
  Checker checker_;

  beams::Entry entry_;
  bool follows_best_;
  scene::Colouring colouring_ = scene::Colouring::time;
  std::shared_ptr<const scene::Ranking> sweep_;
  Player<scene::BeamsSubject> player_;

  std::vector<Point> path_;
  std::optional<beams::Entry> previewed_;
  std::shared_ptr<const scene::BeamsRun> preview_;
  Worker previewer_;
};

}  // namespace gridlight::workbench
