#include "workbench/document.hpp"

#include <utility>

namespace gridlight::workbench {
namespace {

constexpr std::size_t most_undo_steps = 10'000;

std::size_t bytes_apart(const Puzzle& puzzle, const Puzzle& other) {
  if (const auto* floor = std::get_if<beams::Floor>(&puzzle))
    return floor->bytes_apart_from(std::get<beams::Floor>(other));
  const auto& setup = std::get<lights::Setup>(puzzle);
  return setup.board.bytes_apart_from(std::get<lights::Setup>(other).board) +
         setup.stuck.size() * sizeof(Point);
}

}  // namespace

Document::Document(Puzzle puzzle, Origin origin, std::size_t undo_memory)
    : puzzle_(std::move(puzzle)), saved_(puzzle_), origin_(std::move(origin)), undo_memory_(undo_memory) {}

bool Document::change(Puzzle puzzle) {
  if (puzzle == puzzle_) return false;
  if (!std::exchange(in_stroke_, true)) past_.push_back({puzzle_, 0});
  future_.clear();
  become(std::move(puzzle));
  forget_oldest();
  return true;
}

void Document::undo() {
  if (!can_undo()) return;
  end_stroke();
  future_.push_back(puzzle_);
  Puzzle earlier = std::move(past_.back().puzzle);
  past_.pop_back();
  become(std::move(earlier));
}

void Document::redo() {
  if (!can_redo()) return;
  end_stroke();
  past_.push_back({puzzle_, 0});
  become(std::move(future_.back()));
  future_.pop_back();
}

void Document::mark_saved(std::optional<Puzzle> puzzle, Origin origin) {
  saved_ = std::move(puzzle);
  origin_ = std::move(origin);
  is_unsaved_ = saved_ != puzzle_;
}

void Document::become(Puzzle puzzle) {
  puzzle_ = std::move(puzzle);
  is_unsaved_ = saved_ != puzzle_;
  if (!past_.empty()) past_.back().bytes = bytes_apart(past_.back().puzzle, puzzle_);
}

void Document::forget_oldest() {
  std::size_t bytes = 0;
  for (const Step& step : past_) bytes += step.bytes;
  for (; past_.size() > 1 && (bytes > undo_memory_ || past_.size() > most_undo_steps); past_.pop_front())
    bytes -= past_.front().bytes;
}

}  // namespace gridlight::workbench
