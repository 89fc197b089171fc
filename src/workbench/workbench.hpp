#pragma once

#include <filesystem>
#include <optional>

#include "workbench/answers.hpp"
#include "workbench/beams_player.hpp"
#include "workbench/brush.hpp"
#include "workbench/checker.hpp"
#include "workbench/document.hpp"
#include "workbench/inspect.hpp"
#include "workbench/lights_player.hpp"
#include "workbench/notice.hpp"
#include "workbench/playback.hpp"

namespace gridlight::workbench {

/// The open grid with all that follows from it: its answers, its animation and its check. Every change goes
/// through here, and restarts what it outdates. It needs no window.
class Workbench {
 public:
  Workbench(const Host& host, Document document);

  const Document& document() const { return document_; }
  const Puzzle& puzzle() const { return document_.puzzle(); }
  Kind kind() const { return kind_of(puzzle()); }
  const Question& question() const { return question_; }
  const Answers& answers() const { return answers_; }

  /// Rises with each change to the grid or to what is asked about it.
  std::uint64_t revision() const { return revision_; }
  /// Rises with each document that is opened.
  std::uint64_t openings() const { return openings_; }

  /// Starts playing another document.
  void open(Document document);
  /// Takes a newer version of the same file, and stays at the same step.
  void reload(Document document);
  void mark_saved(Puzzle puzzle, Origin origin);

  /// A change that is undone in one go.
  void edit(Puzzle puzzle);
  void resize(Size size) { edit(resized(puzzle(), size)); }
  /// Part of a stroke, which is undone as a whole.
  void paint(const Brush& brush, Point from, Point to);
  void end_stroke() { document_.end_stroke(); }
  /// Grows an open board to hold `cell`, as part of a stroke. Says how far the coordinates moved.
  Point make_room_for(Point cell);
  void undo();
  void redo();

  void set_question(const Question& question);
  /// What the command line asks of the document that is opened next.
  void ask_of_next(const Question& question, Part part) { next_question_ = {question, part}; }

  /// Lights: Part 2 has the corners stuck. Beams: Part 2 plays the best entry, once that is known.
  Part shown_part() const;
  void show_part(Part part);
  void fire(beams::Entry entry);
  void set_sweeping(bool sweeping);
  bool marks_changed_lights() const { return marks_changed_ && lights_part_ == Part::two; }
  void mark_changed_lights(bool marked);

  Playback& playback() { return playback_; }
  const Playback& playback() const { return playback_; }
  BeamsPlayer& beams() { return beams_; }
  const BeamsPlayer& beams() const { return beams_; }
  const LightsPlayer& lights() const { return lights_; }

  const Checker& checker() const { return checker_; }
  void check_answer(Part part, std::int64_t answer);
  void check_output(Part part, std::string output);
  void play_faulty_run(std::size_t finding);
  void clear_check();

  scene::View view() const;
  std::optional<Inspection> inspect(Point cell) const;

  /// Takes in results and moves with the clock. Says whether there is anything new to draw.
  bool update(double seconds);
  bool is_busy();

  /// Gives small jobs a moment to end, so that an edit and its answers show in the same frame.
  void catch_up(Seconds most);

  std::vector<Activity> activities();
  /// After the solver was stopped.
  void solve_again() { answers_.solve(puzzle(), question_); }

  std::optional<Notice> notice;

 private:
  std::array<Worker*, 5> workers();
  void follow_change();
  void restart_lights();
  void jump_to(const check::Comparison& comparison, Part part);

  Document document_;
  Question question_;
  std::optional<std::pair<Question, Part>> next_question_;
  Part lights_part_ = Part::one;
  bool marks_changed_ = false;
  bool awaits_best_entry_ = false;
  std::uint64_t revision_ = 0;
  std::uint64_t openings_ = 0;

  Playback playback_;
  Answers answers_;
  BeamsPlayer beams_;
  LightsPlayer lights_;
  Checker checker_;
};

}  // namespace gridlight::workbench
