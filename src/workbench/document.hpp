#pragma once

#include <deque>
#include <memory>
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

  const Puzzle& puzzle() const { return now_.puzzle; }
  const Origin& origin() const { return *now_.origin; }
  Work work() const { return {puzzle(), origin()}; }

  /// Whether it differs from what was last read or saved.
  bool has_edits() const { return has_edits_; }
  /// Whether closing it would lose it: it has edits, or its file is gone or can no longer be read.
  bool is_unsaved() const { return has_edits_ || is_file_lost_; }

  /// No other document has the same.
  std::uint64_t id() const { return id_; }
  /// New with each change of any kind, and like that of no other document.
  std::uint64_t revision() const { return revision_; }

  // These four say whether the grid may have changed.
  /// Changes up to the next end_stroke() are undone together.
  bool change(Puzzle puzzle);
  bool undo();
  bool redo();
  /// Takes what its file holds now. That can be undone, and what could be redone still can.
  bool reload(Puzzle puzzle, Origin origin);

  void end_stroke() { in_stroke_ = false; }
  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }

  /// `work` is now on disk. The grid may have moved on since, and work of another origin is ignored.
  void mark_saved(const Work& work);
  void set_file_lost(bool is_lost);

 private:
  struct State {
    Puzzle puzzle;
    /// Shared by all that were edited from one reading of a file, so that a save renews it for each of them.
    std::shared_ptr<Origin> origin;
    std::size_t bytes = 0;  ///< in the past: that it does not share with the grid after it

    bool operator==(const State& other) const { return origin == other.origin && puzzle == other.puzzle; }
  };

  void become(State state);
  void note_change();
  void forget_oldest();

  State now_;
  std::optional<State> saved_;
  std::uint64_t id_;
  std::uint64_t revision_;
  bool has_edits_ = false;  ///< kept, since comparing two huge grids takes too long for each frame
  bool is_file_lost_ = false;
  bool in_stroke_ = false;
  std::size_t undo_memory_;
  std::deque<State> past_;
  std::vector<State> future_;
};

}  // namespace gridlight::workbench
