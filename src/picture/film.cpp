#include "picture/film.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace gridlight::picture {
namespace {

using scene::Moment;

constexpr const char* title_of_beams = "Light through mirrors · Advent of Code 2023, day 16";
constexpr const char* title_of_lights = "A grid of lights · Advent of Code 2015, day 18";

std::string details_of(const std::string& question, const scene::CheckMarks& check, std::uint64_t step) {
  return fmt::format("{} · step {}{}", question, with_commas(step),
                     check.fault ? " · with a faulty run" : "");
}

std::string question_of(const scene::BeamsSource& source) {
  const beams::Entry entry = source.subject.entry;
  if (source.part == Part::one) return "Part 1 · from " + name_of(entry);
  const bool is_best = source.marks.ranking && source.marks.ranking->rank_of(entry) == 1;
  return (is_best ? "Part 2 · from " : "From ") + name_of(entry);
}

bool is_the_puzzle(const lights::Setup& setup) {
  return setup.rule == lights::Rule{} && setup.edges == lights::Edges::dead;
}

std::string title_of(const lights::Setup& setup) {
  if (is_the_puzzle(setup)) return title_of_lights;
  return setup.rule == lights::Rule{} ? "Conway's Game of Life"
                                      : "Life under the rule " + name_of(setup.rule);
}

std::string question_of(const scene::LightsSubject& subject) {
  const lights::Setup& setup = subject.setup;
  if (subject.part == Part::two) return "Part 2 · stuck corners";
  if (is_the_puzzle(setup)) return "Part 1";
  return fmt::format("{} · {} edges", name_of(setup.rule), name_of(setup.edges));
}

Shot shot_of_sweep(scene::View view, const scene::BeamsFrame& frame, const beams::Scores& scores) {
  const beams::Entry best = frame.run->arrivals().entry();
  const std::string score = counted(scores.of(best), "tile");
  if (!frame.tried)
    return {std::move(view), title_of_beams, score + " at best", "Part 2 · from " + name_of(best)};
  const beams::Entry entry = frame.tried->arrivals().entry();
  return {
      std::move(view), title_of_beams, score + " at best so far",
      fmt::format("From {} · trying {}: {}", name_of(best), name_of(entry), with_commas(scores.of(entry)))};
}

Film film_of(scene::BeamsSource source, const Options& options, const Job& job) {
  scene::BeamsSubject& subject = source.subject;
  auto& ranking = source.marks.ranking;
  if (!ranking && (options.margin || options.sweep || source.part == Part::two)) {
    ranking = std::make_shared<scene::Ranking>(
        beams::score_entries(subject.floor, subject.entry, beams::Wanted::every_entry, job.part(0, 0.3)));
    if (source.part == Part::two) subject.entry = ranking->best_entries().front();
  }
  subject.sweep = options.sweep ? ranking : nullptr;
  const std::string question = question_of(source);

  const auto maker = std::make_shared<scene::BeamsFrameMaker>(subject);
  if (!options.sweep) source.known = maker->at(0, source.known, job.part(0.3, 1));
  const std::uint64_t last = subject.last_step(source.known).value();
  const std::uint64_t end = std::min(options.step.value_or(last), last);

  const auto shot_at = [source, maker, question](Moment moment, const Job& shot_job) mutable -> Shot {
    const scene::BeamsFrame frame = maker->at(moment.step, source.known, shot_job.quiet());
    source.known = {.run = frame.run, .loop = frame.loop, .own = frame.own};
    const scene::View view = view_of(source.subject, frame, source.marks, moment);
    if (const auto& sweep = source.subject.sweep) return shot_of_sweep(view, frame, sweep->scores());
    return {view, title_of_beams,
            counted(frame.run->arrivals().energized_at(moment.step), "tile") + " energized",
            details_of(question, source.subject.check, moment.step)};
  };
  return {
      options.sweep ? Story::sweep : Story::beams, {.step = end, .heat = end < last ? 1.0F : 0.0F}, shot_at};
}

Film film_of(const scene::LightsSubject& subject, const Options& options, const Job& /*job*/) {
  if (options.sweep) throw Error("only a floor has entries to sweep");
  // Enough for the steps either side of a frame. A film plays forwards, so more would be wasted.
  const std::size_t memory = 3 * subject.setup.board.bytes() + (1 << 20);
  const auto maker = std::make_shared<scene::LightsFrameMaker>(subject, memory);

  // The frames of a fade share their two steps.
  const auto shot_at = [subject, maker, frame = scene::LightsFrame{},
                        frame_step = std::optional<std::uint64_t>()](Moment moment,
                                                                     const Job& job) mutable -> Shot {
    const bool fades = moment.step > 0 && moment.fade < 1;
    if (frame_step != moment.step || (fades && !frame.before)) {
      if (!fades) frame = {};
      if (fades && frame_step != moment.step - 1) frame = maker->at(moment.step - 1, {}, job);
      frame = maker->at(moment.step, frame, job);
      frame_step = moment.step;
    }
    return {view_of(subject, frame, moment), title_of(subject.setup),
            counted(frame.lights->population(), "light") + " on",
            details_of(question_of(subject), subject.check, moment.step)};
  };
  return {Story::lights, {options.step.value_or(subject.steps)}, shot_at, !subject.setup.has_corners()};
}

}  // namespace

Film film_of(const scene::Source& source, const Options& options, const Job& job) {
  return std::visit([&](const auto& concrete) { return film_of(concrete, options, job); }, source);
}

}  // namespace gridlight::picture
