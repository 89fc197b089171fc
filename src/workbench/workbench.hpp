#pragma once

#include <memory>
#include <variant>

#include "workbench/beams_bench.hpp"
#include "workbench/brush.hpp"
#include "workbench/document.hpp"
#include "workbench/lights_bench.hpp"

namespace gridlight::workbench {

/// The open document, and the bench of its puzzle. Every change to the grid goes through here, so that the
/// bench follows it. A program's failing grid can be shown for a while, with the two waiting behind it.
class Workbench {
 public:
  Workbench(Host host, Document document);

  const Document& document() const { return document_; }
  /// The document, or the failing grid in front of it.
  const Document& shown() const { return failing_ ? failing_->document : document_; }
  const Puzzle& puzzle() const { return shown().puzzle(); }

  /// It cannot be edited.
  void show_failing_grid(Document grid, const Question& question, Part part);
  bool shows_failing_grid() const { return failing_.has_value(); }
  void back_to_input() { failing_.reset(); }

  /// Nothing is carried over from the last document.
  void open(Document document, const Question& question = {}, Part part = Part::one);
  /// Takes a newer version of the same file, and stays at the same step. Says whether it differs.
  bool reload(Puzzle puzzle, Origin origin);
  void mark_saved(const Work& work) { document_.mark_saved(work); }
  void set_file_lost(bool is_lost) { document_.set_file_lost(is_lost); }

  /// A change that is undone in one go.
  void edit(Puzzle puzzle);
  /// Part of a stroke, which is undone as a whole. Says how far the coordinates moved, as an open board grew.
  Point paint(const Brush& brush, Point from, Point to);
  void end_stroke() { document_.end_stroke(); }
  void undo();
  void redo();

  /// Calls `use` with the bench that is shown, as the type that it is.
  decltype(auto) visit(auto use) { return std::visit(use, shown_bench()); }
  /// Nothing if the other puzzle is open.
  template <class Bench>
  Bench* as() {
    return std::get_if<Bench>(&shown_bench());
  }

  // What both benches have.
  Question question() const;
  std::optional<std::uint64_t> answer(Part part) const;
  scene::View view() const;
  scene::Source source() const;
  scene::Colouring colouring() const;
  /// It must be one of this puzzle's. Throws if it needs corners that the board lacks.
  void set_colouring(scene::Colouring colouring);
  Playback& playback();
  Checker& checker();

  /// Takes in results and moves with the clock. Says whether there is anything new to draw.
  bool update(double seconds);
  bool is_busy() const;
  /// Gives small jobs a moment to end, so that an edit and its answers show in the same frame.
  void catch_up(Seconds most);
  void list_activities(std::vector<Activity>& activities);

 private:
  using AnyBench = std::variant<BeamsBench, LightsBench>;

  struct FailingGrid {
    Document document;
    std::unique_ptr<AnyBench> bench;
  };

  AnyBench& shown_bench() const { return failing_ ? *failing_->bench : *bench_; }
  void require_input() const;
  std::unique_ptr<AnyBench> bench_for(const Puzzle& puzzle, const Question& question, Part part) const;
  void follow_document();
  std::vector<const Worker*> workers() const;

  Host host_;
  Document document_;
  std::unique_ptr<AnyBench> bench_;  ///< its tasks point at it, so it cannot move
  std::optional<FailingGrid> failing_;
};

}  // namespace gridlight::workbench
