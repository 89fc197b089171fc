#include "check/counterexample.hpp"

#include <fmt/core.h>

#include <unordered_set>
#include <utility>

#include "base/text.hpp"
#include "check/colours.hpp"
#include "check/printed_answer.hpp"
#include "check/shrink.hpp"
#include "formats/write.hpp"
#include "puzzle/generate.hpp"
#include "puzzle/solve.hpp"

namespace gridlight::check {
namespace {

using platform::ChildResult;
using Clock = std::chrono::steady_clock;

constexpr Size small_square = {7, 7};

std::string last_line_of(std::string_view output) {
  const std::string plain = without_colours(output);
  const std::string_view text = trim(plain, " \t\r\n");
  return printable(text.substr(text.find_last_of('\n') + 1), 200);
}

std::pair<Outcome, std::string> failure_of(const ChildResult& child, Seconds time_limit) {
  switch (child.end) {
    case ChildResult::End::out_of_time:
      return {Outcome::hang, fmt::format("hangs: it is still running after {:g} s", time_limit.count())};
    case ChildResult::End::too_much_output:
      return {Outcome::flood, fmt::format("prints more than {} MiB", platform::most_output_bytes >> 20)};
    case ChildResult::End::signalled:
      return {Outcome::crash,
              fmt::format("crashes with signal {} ({})", child.code, platform::name_of_signal(child.code))};
    case ChildResult::End::exited: break;
  }
  if (child.code != 0) return {Outcome::crash, fmt::format("crashes with exit status {}", child.code)};
  return {Outcome::no_answer, "prints no number"};
}

class Investigator {
 public:
  Investigator(const Puzzle& puzzle, const Question& question, Part part, const Program& program,
               const Job& job)
      : puzzle_(puzzle),
        question_(question),
        part_(part),
        program_(program),
        job_(job),
        time_limit_(program.time_limit) {}

  Investigation run() && {
    found_.smallest = found_.on_input = attempt(puzzle_);
    if (found_.on_input.outcome == Outcome::right) return std::move(found_);
    started_ = Clock::now();
    if (found_.on_input.outcome == Outcome::wrong) try_another();
    if (const auto shapes = shapes_taken()) search(*shapes);
    note_if_grids_are_ignored();
    return std::move(found_);
  }

 private:
  Attempt attempt(const Puzzle& puzzle) {
    Attempt result = {puzzle, answer_to(puzzle, question_, part_, job_.quiet())};
    const double share = 1.0 / program_.most_runs;
    const double done = std::min(std::max(found_.runs * share, spent() / allowance()), 1 - share);
    const Job stage = job_.part(done, done + share);
    const ChildResult child =
        platform::run_child(program_.command, formats::to_text(puzzle), time_limit_,
                            [&](Seconds took) { stage.report(took.count(), time_limit_.count()); });
    ++found_.runs;
    result.took = child.took;
    if (child.end == ChildResult::End::exited && child.code == 0)
      result.actual = read_printed_answer(child.out, part_);
    if (result.actual) {
      result.outcome = std::cmp_equal(*result.actual, result.expected) ? Outcome::right : Outcome::wrong;
    } else {
      std::tie(result.outcome, result.behaviour) = failure_of(child, time_limit_);
      result.last_words = last_line_of(child.err);
    }
    return result;
  }

  Seconds spent() const { return Clock::now() - started_; }
  Seconds allowance() const { return std::max(Seconds(30), 6 * program_.time_limit); }

  /// The program takes the entry and the stuck lights as given, so a grid must have room for them.
  bool can_ask(const Puzzle& puzzle) const {
    const auto* setup = std::get_if<lights::Setup>(&puzzle);
    if (setup != nullptr) return setup->stuck == std::get<lights::Setup>(puzzle_).stuck;
    return beams::fits(question_.entry, size_of(puzzle));
  }

  /// A grid that almost any program gets right, unless it expects another size. An empty board would not
  /// tell, so three lights lie on its bottom edge, clear of the corners.
  Puzzle probe(Size size) const {
    if (kind_of(puzzle_) == Kind::beams) return beams::Floor(size);
    auto setup = std::get<lights::Setup>(resized(puzzle_, size));
    setup.board = BitGrid(size);
    if (size.width >= 3) setup.board.turn_on({size.width / 2 - 1, size.height - 1}, 3);
    return setup;
  }

  void try_another() {
    constexpr std::uint64_t unlikely_seed = 20231216;
    const Kind kind = kind_of(puzzle_);
    Puzzle other = generate(kind, size_of(puzzle_), unlikely_seed, default_density(kind), job_.quiet());
    if (const auto* setup = std::get_if<lights::Setup>(&puzzle_))
      other = lights::continued(*setup, {std::get<lights::Setup>(other).board});
    found_.on_another = attempt(other);
  }

  /// Many programs open a file of their own choice, and then every grid fails.
  void note_if_grids_are_ignored() {
    const auto is_same = [&](const Attempt& other) { return other.actual == found_.on_input.actual; };
    if (!found_.on_another || !is_same(*found_.on_another) || found_.smallest.puzzle == puzzle_ ||
        !is_same(found_.smallest))
      return;
    found_.on_another.reset();
    found_.notes.emplace_back(
        "your program prints the same number for every grid; if it opens a file of its own, make it read "
        "standard input, or the file that {} stands for");
  }

  /// Nothing if there is no point in going on.
  std::optional<Shapes> shapes_taken() {
    const Size size = size_of(puzzle_);
    if (size.area() <= small_square.area() || !can_ask(probe(small_square))) return Shapes::any;
    const bool hangs = found_.on_input.outcome == Outcome::hang;
    const Attempt small = attempt(probe(small_square));
    if (hangs && small.outcome == Outcome::hang) {
      found_.smallest = small;
      return std::nullopt;
    }
    // Waiting out the whole limit at each hang would allow only a handful of runs.
    if (hangs) time_limit_ = std::min(time_limit_, std::max(Seconds(0.25), 5 * small.took));

    if (small.outcome != Outcome::right && small.outcome != attempt(probe(size)).outcome) {
      found_.notes.emplace_back("your program seems to have the size built in, so the grid keeps its size");
      return Shapes::original;
    }
    if (size.width != size.height) return Shapes::any;
    for (const Size oblong : {Size{9, 7}, Size{7, 9}}) {
      if (attempt(probe(oblong)).outcome == small.outcome) continue;
      found_.notes.emplace_back("your program seems to need a square, so the grid stays square");
      return Shapes::square;
    }
    return Shapes::any;
  }

  void search(Shapes shapes) {
    std::unordered_set<std::size_t> passed;
    const Puzzle smallest = shrink(puzzle_, shapes, [&](const Puzzle& candidate) -> std::optional<bool> {
      job_.check();
      if (found_.runs >= program_.most_runs || spent() > allowance()) {
        found_.notes.push_back(fmt::format("the search ended after {}; a smaller grid may fail too",
                                           counted(found_.runs, "run")));
        return std::nullopt;
      }
      const std::size_t key = std::hash<std::string>{}(formats::to_text(candidate));
      if (!can_ask(candidate) || passed.contains(key)) return false;
      Attempt result = attempt(candidate);
      if (result.outcome != found_.on_input.outcome) {
        passed.insert(key);
        return false;
      }
      found_.smallest = std::move(result);
      return true;
    });
    if (time_limit_ == program_.time_limit || smallest == puzzle_) return;
    time_limit_ = program_.time_limit;
    found_.smallest = attempt(smallest);
    if (found_.smallest.outcome == Outcome::hang) return;
    found_.smallest = found_.on_input;
    found_.notes.emplace_back(
        "your program ends on smaller grids, so it may only be slow; try a higher --time-limit");
  }

  const Puzzle& puzzle_;
  Question question_;
  Part part_;
  const Program& program_;
  Job job_;
  Seconds time_limit_;
  Clock::time_point started_ = Clock::now();
  Investigation found_;
};

}  // namespace

std::string_view name_of(Outcome outcome) {
  constexpr std::array<std::string_view, 6> names = {"right", "wrong", "crash", "hang", "flood", "no-answer"};
  return names[static_cast<std::size_t>(outcome)];
}

Investigation find_counterexample(const Puzzle& puzzle, const Question& question, Part part,
                                  const Program& program, const Job& job) {
  // Part 2 has no use for the entry, which may not fit a smaller grid.
  const Question asked = part == Part::two ? Question{.entry = {}, .steps = question.steps} : question;
  return Investigator(puzzle, asked, part, program, job).run();
}

}  // namespace gridlight::check
