#include <fmt/core.h>

#include "base/text.hpp"
#include "check/compare_kinds.hpp"
#include "check/faulty_run.hpp"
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

/// A grid without a title follows the one before it. Alone it is the last step; the first of several is
/// step 0 if it shows the input, and else step 1.
std::vector<std::uint64_t> steps_of(const std::vector<PrintedGrid>& frames, const lights::Setup& setup,
                                    const BitGrid& start, std::uint64_t last) {
  const bool shows_input = frames.front().on == setup.board || frames.front().on == start;
  std::uint64_t next = frames.size() == 1 ? last : shows_input ? 0 : 1;
  std::vector<std::uint64_t> steps;
  for (const PrintedGrid& frame : frames) {
    steps.push_back(frame.step.value_or(next));
    next = steps.back() + 1;
  }
  return steps;
}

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

Comparison compare_lights(const Puzzle& puzzle, const Question& question, Part part,
                          const std::vector<PrintedGrid>& frames, const Job& job) {
  const auto& setup = std::get<lights::Setup>(puzzle);
  const Size size = setup.board.size();
  lights::Replay right(setup_for(setup, part));
  const std::vector<std::uint64_t> steps =
      steps_of(frames, setup, on_board(right.at(0), size), question.steps);
  const auto compared = [&](std::size_t frame) {
    Comparison comparison =
        difference(frames[frame], on_board(right.at(steps[frame], job.part(0, 0.1)), size));
    comparison.step = steps[frame];
    return comparison;
  };

  // Printing the input before lighting the corners is no mistake if all that follows is right.
  const bool prints_input = frames.size() > 1 && steps.front() == 0 && frames.front().on == setup.board;
  std::size_t frame = prints_input ? 1 : 0;
  Comparison comparison = compared(frame);
  while (comparison.correct && frame + 1 < frames.size()) comparison = compared(++frame);
  if (comparison.correct) return comparison;

  const Fit draws_theirs = [&](const Fault& fault, const Job& trial) -> std::optional<beams::Entry> {
    LightStepper faulty = stepper_for(setup, question.steps, part, fault, trial.quiet());
    for (std::size_t i = prints_input ? 1 : 0; i < frames.size(); ++i) {
      faulty.go_to(faulty_step(steps[i], fault), frames.size() == 1 ? trial : trial.quiet());
      if (faulty.board() != frames[i].on) return std::nullopt;
    }
    return beams::Entry{};
  };
  if (prints_input && frame == 1 && !compared(0).correct) comparison = compared(frame = 0);
  add_matches(comparison, find_mistakes(puzzle, part, draws_theirs, job.part(0.1, 1)));

  BitGrid wrong = comparison.missing;
  wrong.stamp(comparison.extra, {});
  const Point light = cells_on(wrong, 1).front();
  comparison.first_difference = light;
  comparison.reason = reason_for(light, comparison.missing.at(light), comparison.step, right, job.quiet());
  if (frames.size() == 1 && !frames.front().step)
    comparison.notes.push_back(fmt::format(
        "the grid has no title such as \"After 4 steps:\", so it was taken as step {}", comparison.step));
  if (comparison.step > (frame == 0 ? 0 : steps[frame - 1]) + 1)
    comparison.notes.emplace_back(
        "it may go wrong at an earlier step; print the board after every step to find the first");
  return comparison;
}

}  // namespace gridlight::check
