#include "workbench/document.hpp"

#include <atomic>
#include <cassert>
#include <utility>

namespace gridlight::workbench {
namespace {

constexpr std::size_t most_undos = 10'000;

std::uint64_t unique_number() {
  static std::atomic<std::uint64_t> last = 0;
  return ++last;
}

std::size_t bytes_apart(const Puzzle& puzzle, const Puzzle& other) {
  if (const auto* floor = std::get_if<beams::Floor>(&puzzle))
    return floor->bytes_apart_from(std::get<beams::Floor>(other));
  const auto& setup = std::get<lights::Setup>(puzzle);
  return setup.board.bytes_apart_from(std::get<lights::Setup>(other).board) +
         setup.stuck.size() * sizeof(Point);
}

}  // namespace

Document::Document(Puzzle puzzle, Origin origin, std::size_t undo_memory)
    : puzzle_(std::move(puzzle)),
      saved_(puzzle_),
      origin_(std::move(origin)),
      id_(unique_number()),
      revision_(id_),
      undo_memory_(undo_memory) {}

Document Document::unsaved(const Work& work) {
  Document document(work.puzzle, work.origin);
  document.saved_.reset();
  document.note_change();
  return document;
}

bool Document::change(Puzzle puzzle) {
  if (puzzle == puzzle_) return false;
  if (!in_stroke_) past_.push_back({puzzle_});
  in_stroke_ = true;
  future_.clear();
  become(std::move(puzzle));
  return true;
}

bool Document::undo() {
  if (!can_undo()) return false;
  end_stroke();
  future_.push_back(puzzle_);
  Puzzle earlier = std::move(past_.back().puzzle);
  past_.pop_back();
  become(std::move(earlier));
  return true;
}

bool Document::redo() {
  if (!can_redo()) return false;
  end_stroke();
  past_.push_back({puzzle_});
  become(std::move(future_.back()));
  future_.pop_back();
  return true;
}

bool Document::reload(Puzzle puzzle, Origin origin) {
  assert(!is_unsaved());
  const bool differs = puzzle != puzzle_;
  if (differs) {
    end_stroke();
    past_.push_back({puzzle_});
  }
  // Even an equal pattern may now lie elsewhere.
  become(std::move(puzzle));
  mark_saved({puzzle_, std::move(origin), id_});
  return differs;
}

void Document::mark_saved(const Work& work) {
  if (work.document_id != id_) return;
  saved_ = work.puzzle;
  origin_ = work.origin;
  note_change();
}

void Document::become(Puzzle puzzle) {
  assert(kind_of(puzzle) == kind_of(puzzle_));
  puzzle_ = std::move(puzzle);
  note_change();
  if (!past_.empty()) past_.back().bytes = bytes_apart(past_.back().puzzle, puzzle_);
  forget_oldest();
}

void Document::note_change() {
  revision_ = unique_number();
  is_unsaved_ = saved_ != puzzle_;
}

void Document::forget_oldest() {
  std::size_t bytes = 0;
  for (const Past& past : past_) bytes += past.bytes;
  for (; past_.size() > 1 && (bytes > undo_memory_ || past_.size() > most_undos); past_.pop_front())
    bytes -= past_.front().bytes;
}

}  // namespace gridlight::workbench
