#include "picture/subject.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace gridlight::picture {
namespace {

/// Enough for the steps either side of a frame. A picture only moves forwards, so more would be wasted.
std::size_t replay_memory(const lights::Setup& setup) { return 3 * setup.board.bytes() + (1 << 20); }

std::string title_of(const lights::Setup& setup, Part part) {
  if (part == Part::two) return "Part 2 · stuck corners";
  if (setup.rule == lights::Rule{} && setup.edges == lights::Edges::dead) return "Part 1";
  return fmt::format("{} · {} edges", name_of(setup.rule), name_of(setup.edges));
}

}  // namespace

Subject::Subject(const Source& source, const Options& options, const Job& job)
    : options_(options), run_(source.run), ranking_(source.ranking) {
  const Puzzle& puzzle = source.puzzle;
  const Question& question = source.question;
  if (const auto* setup = std::get_if<lights::Setup>(&puzzle)) {
    if (options.sweep) throw Error("only a floor has entries to sweep");
    replay_.emplace(setup_for(*setup, options.part), replay_memory(*setup));
    last_step_ = options.step.value_or(question.steps);
    title_ = title_of(*setup, options.part);
    return;
  }

  const auto& floor = std::get<beams::Floor>(puzzle);
  if (!ranking_ && (options.margin || options.sweep || options.part == Part::two))
    ranking_ = std::make_shared<scene::Ranking>(
        beams::score_entries(floor, question.entry, beams::Wanted::every_entry, job.part(0, 0.3)));
  const beams::Entry entry =
      options.entry.value_or(options.part == Part::two ? ranking_->best_entries().front() : question.entry);
  if (!run_ || run_->arrivals().entry() != entry)
    run_ = std::make_shared<scene::BeamsRun>(floor, entry, job.part(0.3, 1));
  const std::uint64_t end =
      options.sweep ? beams::entry_count(floor.size()) - 1 : run_->arrivals().last_step();
  last_step_ = std::min(options.step.value_or(end), end);

  title_ = "From " + name_of(entry);
  if (ranking_ && ranking_->rank_of(entry) == 1) title_ = "Part 2 · from " + name_of(entry);
  if (entry == question.entry && options.part == Part::one) title_ = "Part 1 · from " + name_of(entry);
}

Shot Subject::at(Moment moment, const Job& job) {
  if (replay_) return lights_at(moment, job);
  return options_.sweep ? sweep_at(static_cast<int>(moment.step), job) : beams_at(moment);
}

Shot Subject::beams_at(Moment moment) const {
  const beams::Arrivals& arrivals = run_->arrivals();
  const double time = std::max(static_cast<double>(moment.step) - 1 + moment.fraction, 0.0);
  const bool is_over = moment.step >= arrivals.last_step() && moment.fraction >= 1;
  return {{scene::BeamsView{
              .floor = arrivals.floor(),
              .run = run_,
              .time = moment.heat == 0 ? scene::after_the_end : time + (is_over ? 1 - moment.heat : 0),
              .heat = moment.heat,
              .ranking = options_.strip ? ranking_ : nullptr}},
          counted(arrivals.energized_at(static_cast<std::uint64_t>(time)), "tile") + " energized",
          fmt::format("{} · step {}", title_, with_commas(static_cast<std::uint64_t>(time)))};
}

Shot Subject::sweep_at(int turn, const Job& job) {
  const beams::Floor floor = run_->arrivals().floor();
  const beams::Entry best = best_of_turns(*ranking_, 0, turn);
  if (run_->arrivals().entry() != best) run_ = std::make_shared<scene::BeamsRun>(floor, best, job.quiet());
  scene::BeamsView view = {.floor = floor, .run = run_, .ranking = options_.strip ? ranking_ : nullptr};
  const std::string score = counted(ranking_->scores().of(best), "tile");
  if (turn + 1 == beams::entry_count(floor.size()))
    return {{view}, score + " at best", "Part 2 · from " + name_of(best)};

  const beams::Entry entry = scene::entry_at_turn(turn, floor.size());
  view.preview = std::make_shared<scene::BeamsRun>(*run_, entry, job.quiet());
  view.sweeping = true;
  return {{view},
          score + " at best so far",
          fmt::format("From {} · trying {}: {}", name_of(best), name_of(entry),
                      with_commas(ranking_->scores().of(entry)))};
}

std::shared_ptr<const scene::LightsFrame> Subject::frame_at(std::uint64_t step, const Job& job) {
  return std::make_shared<scene::LightsFrame>(replay_->at(step, job), job.quiet());
}

Shot Subject::lights_at(Moment moment, const Job& job) {
  const lights::Setup& setup = replay_->setup();
  scene::LightsView view = {.now = {}, .fade = static_cast<float>(moment.fraction), .stuck = setup.stuck};
  if (setup.has_corners()) view.bounds = setup.board.size();
  if (moment.step > 0 && moment.fraction < 1) view.before = frame_at(moment.step - 1, job);
  view.now = frame_at(moment.step, job);
  return {{view},
          counted(view.now->population(), "light") + " on",
          fmt::format("{} · step {}", title_, with_commas(moment.step))};
}

}  // namespace gridlight::picture
