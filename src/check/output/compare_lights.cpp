#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "base/error.hpp"
#include "base/text.hpp"
#include "check/grids/cells.hpp"
#include "check/mistakes/faulty_run.hpp"
#include "check/output/compare_kinds.hpp"
#include "lights/replay.hpp"

namespace gridlight::check {
namespace {

/// The part of the lights that lies on the setup's board; only an open one has more.
BitGrid on_board(const lights::Snapshot& lights, Size size) {
  BitGrid board(size);
  constexpr std::int64_t far = 1 << 20;
  if (std::abs(lights.left) < far && std::abs(lights.top) < far)
    board.stamp(lights.board, {static_cast<int>(lights.left), static_cast<int>(lights.top)});
  return board;
}

/// Gives a step to a board that has no title.
class StepGuesser {
 public:
  StepGuesser(const lights::Setup& setup, std::uint64_t last, const Job& job)
      : setup_(setup), last_(last), job_(job) {
    for (const Part part : both_parts)
      if (part == Part::one || setup.has_corners()) right_.emplace_back(setup_for(setup, part));
  }

  /// As a rule a board follows the one before it. But many programs print just the first and the last.
  std::uint64_t step_of(const BitGrid& board, const PrintedGrid* previous) {
    const std::uint64_t before = previous != nullptr ? previous->step.value() : 0;
    const std::uint64_t next = before + 1;
    if (previous != nullptr) {
      // Some print each board twice, as the end of one step and the start of the next.
      const bool is_repeated = board == previous->on;
      if (distance(board, next) == 0 && (!is_repeated || before != last_)) return next;
      if (is_repeated) return before;
    }
    if (board == setup_.board || distance(board, 0) == 0) return 0;
    if (before != 0 && before != last_) return next;
    if (distance(board, next) == 0) return next;
    return std::ranges::min({next, std::uint64_t{1}, last_}, {},
                            [&](std::uint64_t step) { return distance(board, step); });
  }

  /// A loop from 0 that prints after each step calls the first "Step 0". If it also gets to the last step's
  /// number, it does make one too many.
  bool counts_steps_from_zero(const std::vector<PrintedGrid>& boards) {
    const auto first = std::ranges::find_if(
        boards, [&](const PrintedGrid& board) { return board.step && board.on != setup_.board; });
    const auto reaches_last = [&](const PrintedGrid& board) { return board.step >= last_; };
    return first != boards.end() && first->step == 0U && distance(first->on, 1) < distance(first->on, 0) &&
           std::ranges::none_of(boards, reaches_last);
  }

 private:
  /// From the nearer of the two parts.
  std::uint64_t distance(const BitGrid& board, std::uint64_t step) {
    std::uint64_t least = UINT64_MAX;
    for (lights::Replay& replay : right_) {
      const BitGrid right = on_board(replay.at(step, job_), board.size());
      least = std::min(least, without(board, right).population() + without(right, board).population());
    }
    return least;
  }

  const lights::Setup& setup_;
  std::uint64_t last_;
  Job job_;
  std::deque<lights::Replay> right_;
};

std::string reason_for(Point light, bool should_be_on, std::uint64_t step, lights::Replay& right,
                       const Job& job) {
  const std::string subject = "The light at " + name_of(light);
  const std::string_view theirs = should_be_on ? "off" : "on";
  if (right.setup().is_stuck(light))
    return fmt::format("{} is stuck on from the start, but is off in yours.", subject);
  if (step == 0)
    return fmt::format("{} is {} in the input, but {} in yours.", subject, should_be_on ? "on" : "off",
                       theirs);
  const lights::Snapshot before = right.at(step - 1, job);
  const bool was_on = before.at(light.x, light.y);
  const std::string_view fate =
      should_be_on ? (was_on ? "stay on" : "be born") : (was_on ? "turn off" : "stay off");
  return fmt::format("{} has {} on at step {} and should {}, but is {} in yours.", subject,
                     counted(neighbours_on(before, light, right.setup()), "neighbour"), step - 1, fate,
                     theirs);
}

}  // namespace

ByPart<std::vector<PrintedGrid>> boards_by_part(const lights::Setup& setup, const Question& question,
                                                std::vector<PrintedGrid> boards, const Job& job) {
  if (boards.size() == 1 && !boards.front().step) boards.front().step = question.steps;
  StepGuesser guesser(setup, question.steps, job);
  if (guesser.counts_steps_from_zero(boards))
    for (PrintedGrid& board : boards)
      if (board.step && board.on != setup.board) ++*board.step;
  ByPart<std::vector<PrintedGrid>> parts;
  Part part = Part::one;
  for (PrintedGrid& board : boards) {
    const PrintedGrid* const before = parts[part].empty() ? nullptr : &parts[part].back();
    if (!board.step) board.step = guesser.step_of(board.on, before);
    // The input may be printed again once its corners are lit.
    const bool repeats =
        before != nullptr && board.step == before->step && (board.step == 0U || board.on == before->on);
    if (repeats) {
      parts[part].pop_back();
    } else if (before != nullptr && board.step <= before->step) {
      if (part == Part::two)
        throw Error(
            fmt::format("the steps start again twice, here from {} to {}; paste the output of one run",
                        *before->step, *board.step));
      part = Part::two;
    }
    parts[part].push_back(std::move(board));
  }
  return parts;
}

Comparison compare_lights(const Puzzle& puzzle, const Question& question, Part part,
                          const std::vector<PrintedGrid>& boards, const Job& job) {
  const auto& setup = std::get<lights::Setup>(puzzle);
  lights::Replay right(setup_for(setup, part));
  const auto compared = [&](std::size_t index) {
    const std::uint64_t step = *boards[index].step;
    Comparison comparison =
        difference(boards[index], on_board(right.at(step, job.part(0, 0.1)), setup.board.size()));
    comparison.step = step;
    return comparison;
  };

  // Printing the input before lighting the corners is no mistake if all that follows is right.
  const bool prints_input =
      boards.size() > 1 && boards.front().step == 0U && boards.front().on == setup.board;
  const std::size_t first = prints_input ? 1 : 0;
  std::size_t index = first;
  Comparison comparison = compared(index);
  while (comparison.correct && index + 1 < boards.size()) comparison = compared(++index);
  if (comparison.correct) return comparison;
  if (prints_input && index == 1 && !compared(0).correct) comparison = compared(index = 0);

  // Their program stops where its boards do, whatever was asked here.
  const Question printed = {.steps = *boards.back().step};
  const Fit draws_theirs = [&](const Fault& fault, const Job& trial) -> std::optional<beams::Entry> {
    const auto* rule = std::get_if<LightRule>(&fault);
    FaultyRun run(puzzle, rule != nullptr && rule->continues_from_part1 ? question : printed, part, fault,
                  trial.quiet());
    for (const PrintedGrid& board : std::span(boards).subspan(first))
      if (run.at(rule != nullptr ? rule->steps(*board.step) : *board.step, trial.quiet()) != board.on)
        return std::nullopt;
    return beams::Entry{};
  };
  add_findings(comparison, {puzzle, printed, part, job.quiet()}, question, draws_theirs, job.part(0.1, 1));

  BitGrid wrong = comparison.missing;
  wrong.stamp(comparison.extra, {});
  const Point light = cells_on(wrong, 1).front();
  comparison.first_difference = light;
  comparison.reason = reason_for(light, comparison.missing.at(light), comparison.step, right, job.quiet());
  if (comparison.step > (index == 0 ? 0 : *boards[index - 1].step) + 1)
    comparison.notes.emplace_back(
        "it may go wrong at an earlier step; print the board after every step, under titles such as \"After "
        "4 steps:\", to find the first");
  return comparison;
}

}  // namespace gridlight::check
