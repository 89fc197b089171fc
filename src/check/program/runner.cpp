#include "check/program/runner.hpp"

#include <fmt/core.h>

#include <cmath>

#include "check/program/error_line.hpp"

namespace gridlight::check {
namespace {

using platform::ChildState;
using End = ChildState::End;

/// Right programs print a board for each step of each entry, but not this much.
std::size_t most_output_for(Size size) {
  return size.area() > 1000 ? std::size_t{512} << 20 : std::size_t{16} << 20;
}

std::string in_seconds(Seconds time) {
  return time.count() < 10 ? fmt::format("{:.2g} s", time.count()) : fmt::format("{:.0f} s", time.count());
}

constexpr Seconds moment(0.02);

/// Reading all output again is work, so it is done ever less often.
Seconds next_reading(Seconds now) { return now + std::clamp(now / 2, Seconds(0.1), Seconds(1)); }

/// Without a last line that may be only half there.
std::string_view whole_lines(std::string_view text) { return text.substr(0, text.find_last_of('\n') + 1); }

Numbers numbers_of(const ChildState& state, Size size) {
  if (state.end == End::exited && (state.code == 0 || state.err.empty()))
    return {state.out, state.err, size, true};
  const bool has_died = state.end == End::exited || state.end == End::signalled;
  return {has_died ? state.out : whole_lines(state.out), whole_lines(state.err), size, false};
}

}  // namespace

Runner::Runner(const Program& program, const Input& input, const Job& job)
    : program_(program),
      input_(input),
      job_(job),
      input_stage_(std::make_unique<Stage>(program, input)),
      layout_(layout_of(input_stage_->input_text(), input.puzzle).value_or(Layout{})),
      on_input_{input.puzzle, solve(input.puzzle, input.question, {}, job.quiet())} {
  start_input();
}

void Runner::start_input() {
  input_child_ = nullptr;
  input_child_ = input_stage_->start(input_stage_->input_text(), most_output_for({1000, 1000}));
  ++runs_;
  ++full_size_runs_;
}

const Trial& Runner::on_input() {
  if (!is_input_running()) return on_input_;
  const ChildState state = input_child_->state();
  on_input_ = trial_of(input_.puzzle, state, *input_stage_);
  if (state.end == End::not_yet && state.took < program_.time_limit) return on_input_;
  input_child_ = nullptr;
  const bool may_lack_something = on_input_.failure == Outcome::crash || on_input_.numbers.slots().empty();
  if (state.end == End::exited && may_lack_something &&
      input_stage_->supply_missing(state.err + '\n' + state.out)) {
    second_stage_ = nullptr;
    start_input();
    return on_input();
  }
  return on_input_;
}

void Runner::wait_for_input(Seconds age, const std::function<bool()>& is_enough) {
  while (is_input_running() && input_child_->took() < age) {
    const Seconds until = std::min({next_reading(input_child_->took()), age, program_.time_limit});
    while (!input_child_->wait_for(moment) && input_child_->took() < until)
      say(fmt::format("Running your program on your input: {:.0f} s", input_child_->took().count()));
    on_input();
    if (is_enough()) return;
  }
  on_input();
}

void Runner::stop_input() {
  on_input();
  input_child_ = nullptr;
}

Stage& Runner::free_stage() {
  if (is_input_running() && !second_stage_) second_stage_ = std::make_unique<Stage>(program_, input_);
  return second_stage_ ? *second_stage_ : *input_stage_;
}

/// Until its pace is known, a program may be building itself, or have its size built in.
Seconds Runner::limit_for(Size size) const {
  const Seconds on_input = is_input_running() ? input_child_->took() : on_input_.took;
  Seconds limit = std::max(Seconds(5), 3 * on_input);
  if (pace_) {
    // Part 2 of beams takes every entry across the whole floor.
    const double growth =
        std::pow(std::max(static_cast<double>(size.area()) / static_cast<double>(pace_->cells), 1.0), 1.5);
    limit = std::min(limit, std::max(Seconds(0.5), 5 * pace_->took * growth));
  }
  return std::min(limit, program_.time_limit);
}

void Runner::say(const std::string& status) const {
  job_.check();
  if (program_.on_status) program_.on_status(status);
}

/// Says whether it was cut short because it had printed enough.
bool Runner::wait(const platform::Child& child, Size size, Seconds limit, const IsEnough& is_enough) {
  Seconds reading = next_reading({});
  do {
    say(fmt::format("Run {} of your program, on a grid of {} x {}", runs_, size.width, size.height));
    if (child.took() < reading) continue;
    reading = next_reading(child.took());
    if (on_wait_) on_wait_();
    if (is_enough && is_enough(numbers_of(child.state(), size))) return true;
  } while (!child.wait_for(moment) && child.took() < limit);
  return false;
}

Trial Runner::run_text(const Puzzle& grid, std::string_view text, const IsEnough& is_enough,
                       Seconds least_limit) {
  const Size size = size_of(grid);
  Stage& stage = free_stage();
  const auto child = stage.start(text, most_output_for(size));
  ++runs_;
  if (size == size_of(input_.puzzle) && !text.empty()) ++full_size_runs_;

  // The first hang is given far longer, in case the machine was only busy.
  const Seconds limit = std::max(limit_for(size), least_limit);
  const bool is_cut_short =
      wait(*child, size, pace_ && !has_hung_ ? std::min(8 * limit, program_.time_limit) : limit, is_enough);
  const ChildState state = child->state();
  Trial trial = trial_of(grid, state, stage);
  if (is_cut_short && state.end == End::not_yet) trial.failure.reset();
  has_hung_ |= pace_ && trial.failure == Outcome::hang;
  // The first run may have had to build the program, so the second counts too. After that only a slower one
  // does.
  const bool sets_pace = !pace_ || (paces_seen_ < 2 ? state.took < pace_->took : state.took > limit);
  if (state.end == End::exited && state.code == 0 && !text.empty()) {
    if (sets_pace) pace_ = {state.took, size.area()};
    ++paces_seen_;
  }
  return trial;
}

const Trial& Runner::run(const Puzzle& grid, const IsEnough& is_enough) {
  return trials_.emplace_back(run_text(grid, layout_.text_of(grid), is_enough));
}

Trial Runner::run_in_layout(const Puzzle& grid, const Layout& layout, const IsEnough& is_enough) {
  // A program that has only ever failed at once has not shown how long the input takes it.
  constexpr Seconds patience(120);
  const bool is_untimed = grid == input_.puzzle && on_input_.failure == Outcome::crash;
  return run_text(grid, layout.text_of(grid), is_enough,
                  is_untimed ? std::min(patience, program_.time_limit) : Seconds());
}

Trial Runner::run_on_empty_file() { return run_text(input_.puzzle, "", {}); }

Trial Runner::trial_of(const Puzzle& grid, ChildState state, const Stage& stage) const {
  for (std::string* text : {&state.out, &state.err}) *text = stage.with_own_paths(std::move(*text));
  Trial trial = {
      .grid = grid,
      .right = grid == input_.puzzle ? on_input_.right : solve(grid, input_.question, {}, job_.quiet()),
      .numbers = numbers_of(state, size_of(grid)),
      .took = state.took};
  const auto fail = [&](Outcome outcome, std::string behaviour) {
    trial.failure = outcome;
    trial.behaviour = std::move(behaviour);
  };
  switch (state.end) {
    case End::not_yet:
      fail(Outcome::hang, "is still running after " + in_seconds(std::min(state.took, program_.time_limit)));
      break;
    case End::too_much_memory:
      fail(Outcome::hang, fmt::format("is still running when it has taken {} MiB of memory",
                                      platform::most_child_memory() >> 20));
      break;
    case End::too_much_output: fail(Outcome::flood, "prints without end"); break;
    case End::signalled:
      fail(Outcome::crash,
           fmt::format("crashes with signal {} ({})", state.code, platform::name_of_signal(state.code)));
      break;
    case End::exited:
      if (state.code != 0) fail(Outcome::crash, fmt::format("crashes with exit status {}", state.code));
  }
  // Some languages, PHP for one, print their errors among the output.
  if (trial.failure == Outcome::crash || (!trial.failure && trial.numbers.slots().empty()))
    trial.error = error_line(state.err.empty() ? state.out : state.err);
  return trial;
}

}  // namespace gridlight::check
