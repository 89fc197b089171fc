#include "picture/film.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace gridlight::picture {
namespace {

using scene::Moment;

std::string details_of(const std::string& title, const scene::CheckMarks& check, std::uint64_t step) {
  return fmt::format("{} · step {}{}", title, with_commas(step), check.fault ? " · with a faulty run" : "");
}

std::string title_of(const scene::BeamsSource& source) {
  const beams::Entry entry = source.subject.entry;
  if (source.part == Part::one) return "Part 1 · from " + name_of(entry);
  const bool is_best = source.marks.ranking && source.marks.ranking->rank_of(entry) == 1;
  return (is_best ? "Part 2 · from " : "From ") + name_of(entry);
}

std::string title_of(const scene::LightsSubject& subject) {
  const lights::Setup& setup = subject.setup;
  if (subject.part == Part::two) return "Part 2 · stuck corners";
  if (setup.rule == lights::Rule{} && setup.edges == lights::Edges::dead) return "Part 1";
  return fmt::format("{} · {} edges", name_of(setup.rule), name_of(setup.edges));
}

Shot shot_of_sweep(scene::View view, const scene::BeamsFrame& frame, const beams::Scores& scores) {
  const beams::Entry best = frame.run->arrivals().entry();
  const std::string score = counted(scores.of(best), "tile");
  if (!frame.tried) return {std::move(view), score + " at best", "Part 2 · from " + name_of(best)};
  const beams::Entry entry = frame.tried->arrivals().entry();
  return {
      std::move(view), score + " at best so far",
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
  const std::string title = title_of(source);
  if (!options.strip) ranking = nullptr;

  const auto maker = std::make_shared<scene::BeamsFrameMaker>(subject);
  if (!options.sweep) source.known = maker->at(0, source.known, job.part(0.3, 1));
  const std::uint64_t last = subject.last_step(source.known).value();
  const std::uint64_t end = std::min(options.step.value_or(last), last);

  const auto shot_at = [source, maker, title](Moment moment, const Job& shot_job) mutable -> Shot {
    const scene::BeamsFrame frame = maker->at(moment.step, source.known, shot_job.quiet());
    source.known = {frame.run};
    const scene::View view = view_of(source.subject, frame, source.marks, moment);
    if (const auto& sweep = source.subject.sweep) return shot_of_sweep(view, frame, sweep->scores());
    return {view, counted(frame.run->arrivals().energized_at(moment.step), "tile") + " energized",
            details_of(title, source.subject.check, moment.step)};
  };
  return {
      options.sweep ? Story::sweep : Story::beams, {.step = end, .heat = end < last ? 1.0F : 0.0F}, shot_at};
}

Film film_of(const scene::LightsSubject& subject, const Options& options, const Job& /*job*/) {
  if (options.sweep) throw Error("only a floor has entries to sweep");
  // Enough for the steps either side of a frame. A picture only moves forwards, so more would be wasted.
  const std::size_t memory = 3 * subject.setup.board.bytes() + (1 << 20);
  const auto maker = std::make_shared<scene::LightsFrameMaker>(subject, memory);

  const auto shot_at = [subject, maker](Moment moment, const Job& job) -> Shot {
    const bool fades = moment.step > 0 && moment.fade < 1;
    const scene::LightsFrame frame =
        maker->at(moment.step, fades ? maker->at(moment.step - 1, {}, job) : scene::LightsFrame{}, job);
    return {view_of(subject, frame, moment), counted(frame.lights->population(), "light") + " on",
            details_of(title_of(subject), subject.check, moment.step)};
  };
  return {Story::lights, {options.step.value_or(subject.steps)}, shot_at, !subject.setup.has_corners()};
}

}  // namespace

Film film_of(const scene::Source& source, const Options& options, const Job& job) {
  return std::visit([&](const auto& concrete) { return film_of(concrete, options, job); }, source);
}

}  // namespace gridlight::picture
