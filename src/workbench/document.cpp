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

std::shared_ptr<Origin> with_new_id(Origin origin) {
  origin.id = unique_number();
  return std::make_shared<Origin>(std::move(origin));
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
    : now_{std::move(puzzle), with_new_id(std::move(origin))},
      saved_(now_),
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
  if (puzzle == now_.puzzle) return false;
  if (!in_stroke_) past_.push_back(now_);
  in_stroke_ = true;
  future_.clear();
  become({std::move(puzzle), now_.origin});
  return true;
}

bool Document::undo() {
  if (!can_undo()) return false;
  end_stroke();
  future_.push_back(now_);
  State earlier = std::move(past_.back());
  past_.pop_back();
  become(std::move(earlier));
  return true;
}

bool Document::redo() {
  if (!can_redo()) return false;
  end_stroke();
  past_.push_back(now_);
  become(std::move(future_.back()));
  future_.pop_back();
  return true;
}

bool Document::reload(Puzzle puzzle, Origin origin) {
  assert(!has_edits());
  const bool differs = puzzle != now_.puzzle || origin.remarks != now_.origin->remarks;
  if (differs) {
    end_stroke();
    past_.push_back(now_);
    become({std::move(puzzle), with_new_id(std::move(origin))});
    mark_saved(work());
  } else {
    // Even an equal pattern may now lie elsewhere.
    now_.puzzle = std::move(puzzle);
    origin.id = now_.origin->id;
    mark_saved({now_.puzzle, std::move(origin)});
  }
  return differs;
}

void Document::mark_saved(const Work& work) {
  if (work.origin.id != origin().id) return;
  *now_.origin = work.origin;
  saved_ = {work.puzzle, now_.origin};
  is_file_lost_ = false;
  note_change();
}

void Document::set_file_lost(bool is_lost) {
  if (is_lost == is_file_lost_) return;
  is_file_lost_ = is_lost;
  note_change();
}

void Document::become(State state) {
  assert(kind_of(state.puzzle) == kind_of(puzzle()));
  now_ = std::move(state);
  note_change();
  if (!past_.empty()) past_.back().bytes = bytes_apart(past_.back().puzzle, puzzle());
  forget_oldest();
}

void Document::note_change() {
  revision_ = unique_number();
  has_edits_ = saved_ != now_;
}

void Document::forget_oldest() {
  std::size_t bytes = 0;
  for (const State& past : past_) bytes += past.bytes;
  for (; past_.size() > 1 && (bytes > undo_memory_ || past_.size() > most_undos); past_.pop_front())
    bytes -= past_.front().bytes;
}

}  // namespace gridlight::workbench
