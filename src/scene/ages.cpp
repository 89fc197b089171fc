#include "scene/ages.hpp"

#include <algorithm>
#include <bit>

namespace gridlight::scene {
namespace {

using lights::Snapshot;

/// Where `lights` lie, counted from the corner of `present`.
Box box_of(const Snapshot& lights, const Snapshot& present) {
  if (lights.board.size().area() == 1 && !lights.board.at({})) return {};  // an empty plane lies nowhere
  return Box::at({static_cast<int>(lights.left - present.left), static_cast<int>(lights.top - present.top)},
                 lights.board.size());
}

/// The part of `lights` in `box`, which is counted from the corner of `present`.
BitGrid cut_to(Box box, const Snapshot& lights, const Snapshot& present) {
  const Box own = box_of(lights, present);
  if (own == box) return lights.board;
  BitGrid cut(box.size());
  if (!own.empty()) cut.stamp(lights.board, own.corner() - box.corner());
  return cut;
}

/// Sets each word of `target` to `combine(its old value, that of a, that of b)`.
void combine_into(BitGrid& target, const BitGrid& a, const BitGrid& b, const Job& job, auto combine) {
  for (int y = 0; y < target.size().height; ++y) {
    job.check();
    const auto words = target.writable_row(y);
    const auto of_a = a.row(y);
    const auto of_b = b.row(y);
    for (std::size_t i = 0; i < words.size(); ++i) words[i] = combine(words[i], of_a[i], of_b[i]);
  }
}

Snapshot newly_on(const std::deque<Snapshot>& past, const Job& job) {
  const Snapshot& present = past.back();
  Snapshot born = {BitGrid(present.board.size()), present.left, present.top};
  combine_into(born.board, present.board, cut_to(Box::at({}, born.board.size()), past.end()[-2], present),
               job, [](auto /*old*/, auto now, auto before) { return now & ~before; });
  return born;
}

}  // namespace

Ages::Ages(const std::deque<Snapshot>& past, int memory, const Job& job)
    : memory_(memory), born_(newly_on(past, job), job.quiet()) {
  const Snapshot& present = past.back();
  Box box = Box::at({}, present.board.size());
  // A trail may lie outside the box of an open board's lights. On a huge one, nobody would see that.
  if (memory > 1)
    for (const Snapshot& lights : past) box = box.joined_with(box_of(lights, present));
  corner_ = born_.box().corner() + box.corner();
  const auto bit_count = static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(memory)));
  while (freshness_.size() < bit_count) freshness_.emplace_back(box.size());

  const int oldest = std::min(memory, static_cast<int>(past.size()) - 1) - 1;
  BitGrid before = cut_to(box, past.end()[-2 - oldest], present);
  for (int age = oldest; age >= 0; --age) {
    BitGrid after = cut_to(box, past.end()[-1 - age], present);
    for (std::size_t bit = 0; bit < bit_count; ++bit) {
      const std::uint64_t where_changed = ((memory - age) >> bit & 1) != 0 ? ~std::uint64_t{0} : 0;
      combine_into(freshness_[bit_count - 1 - bit], before, after, job,
                   [&](auto old, auto a, auto b) { return (old & ~(a ^ b)) | (where_changed & (a ^ b)); });
    }
    before = std::move(after);
  }
}

int RecentSteps::memory_for(const BitGrid& board) {
  constexpr std::size_t most_bytes = std::size_t{4} << 20;
  return static_cast<int>(std::clamp<std::size_t>(most_bytes / board.bytes(), 1, Ages::longest_memory));
}

void RecentSteps::go_to(std::uint64_t step, lights::Replay& replay, const Job& job) {
  const auto first_needed = [&](const BitGrid& board) {
    return step - std::min<std::uint64_t>(step, memory_for(board));
  };
  std::uint64_t first = first_needed(past_.empty() ? replay.setup().board : present().board);
  if (next_step_ > step + 1) next_step_ = 0;
  while (next_step_ <= step) {
    const bool starts_anew = next_step_ == 0 || next_step_ < first;
    const std::uint64_t wanted = starts_anew ? first : next_step_;
    Snapshot lights = replay.at(wanted, starts_anew ? job : job.quiet());
    if (starts_anew) past_.clear();
    if (wanted == 0) past_.push_back({BitGrid({1, 1})});
    past_.push_back(std::move(lights));
    next_step_ = wanted + 1;
    // An open board may have grown on the way.
    first = first_needed(present().board);
    while (std::ssize(past_) > memory_for(present().board) + 1) past_.pop_front();
  }
}

}  // namespace gridlight::scene
