#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "workbench/origin.hpp"

namespace gridlight::workbench {

/// The open grid and its past. Copies of a grid share their unchanged rows, so each state to go back to is a
/// whole grid.
class Document {
 public:
  static constexpr std::size_t default_undo_memory = std::size_t{512} << 20;

  Document(Puzzle puzzle, Origin origin, std::size_t undo_memory = default_undo_memory);
  /// For work that is in no file of the user's.
  static Document unsaved(const Work& work);

  const Puzzle& puzzle() const { return puzzle_; }
  const Origin& origin() const { return origin_; }
  Work work() const { return {puzzle_, origin_, id_}; }
  bool is_unsaved() const { return is_unsaved_; }

  /// No other document has the same.
  std::uint64_t id() const { return id_; }
  /// New with each change to the grid or the origin, and like that of no other document.
  std::uint64_t revision() const { return revision_; }

  // These four say whether the grid changed.
  /// Changes up to the next end_stroke() are undone together.
  bool change(Puzzle puzzle);
  bool undo();
  bool redo();
  /// Takes what its file holds now. That can be undone, and what could be redone still can.
  bool reload(Puzzle puzzle, Origin origin);

  void end_stroke() { in_stroke_ = false; }
  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }

  /// `work` is now on disk. The grid may have moved on since, and the work of another document is ignored.
  void mark_saved(const Work& work);

 private:
  struct Past {
    Puzzle puzzle;
    std::size_t bytes = 0;  ///< that it does not share with the grid after it
  };

  void become(Puzzle puzzle);
  void note_change();
  void forget_oldest();

  Puzzle puzzle_;
  std::optional<Puzzle> saved_;
  Origin origin_;
  std::uint64_t id_;
  std::uint64_t revision_;
  bool is_unsaved_ = false;  ///< kept, since comparing two huge grids takes too long for each frame
  bool in_stroke_ = false;
  std::size_t undo_memory_;
  std::deque<Past> past_;
  std::vector<Puzzle> future_;
};

}  // namespace gridlight::workbench
