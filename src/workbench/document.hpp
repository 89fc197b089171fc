#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/format.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight::workbench {

/// Where a grid came from.
struct Origin {
  std::string name;
  std::filesystem::path path = {};  ///< empty for a paste, an example or a new grid
  /// Whether saving may replace the file. It may not if the file holds more than the grid, or is in another
  /// format.
  bool is_replaceable = false;
  formats::Remarks remarks = {};
};

/// The open grid and its past. Copies of a grid share their unchanged rows, so each undo step is a whole
/// grid.
class Document {
 public:
  static constexpr std::size_t default_undo_memory = std::size_t{512} << 20;

  Document(Puzzle puzzle, Origin origin, std::size_t undo_memory = default_undo_memory);

  const Puzzle& puzzle() const { return puzzle_; }
  const Origin& origin() const { return origin_; }
  bool is_unsaved() const { return is_unsaved_; }

  /// Says whether anything changed. Changes up to the next end_stroke() are undone together.
  bool change(Puzzle puzzle);
  void end_stroke() { in_stroke_ = false; }

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }
  void undo();
  void redo();

  /// `puzzle` is now on disk; the open grid may have moved on since. Nothing stands for work that is on no
  /// disk.
  void mark_saved(std::optional<Puzzle> puzzle, Origin origin);

 private:
  struct Step {
    Puzzle puzzle;
    std::size_t bytes;  ///< that it does not share with the step after
  };

  void become(Puzzle puzzle);
  void forget_oldest();

  Puzzle puzzle_;
  std::optional<Puzzle> saved_;
  Origin origin_;
  bool is_unsaved_ = false;
  bool in_stroke_ = false;
  std::size_t undo_memory_;
  std::deque<Step> past_;
  std::vector<Puzzle> future_;
};

}  // namespace gridlight::workbench
