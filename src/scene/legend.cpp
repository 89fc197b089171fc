#include "scene/legend.hpp"

#include <fmt/core.h>

#include <glm/geometric.hpp>

#include "base/text.hpp"
#include "scene/beam_marks.hpp"
#include "scene/beam_paints.hpp"
#include "scene/light_paints.hpp"
#include "scene/score_strip.hpp"

namespace gridlight::scene {
namespace {

using Symbol = LegendKey::Symbol;

std::vector<Colour> colours_along(auto colour_at) {
  std::vector<Colour> colours(48);
  for (std::size_t i = 0; i < colours.size(); ++i)
    colours[i] = colour_at(static_cast<float>(i) / static_cast<float>(colours.size() - 1));
  return colours;
}

std::string spoiler_count(std::uint64_t number, std::string_view noun, const LegendScope& scope) {
  return scope.hides_answers ? fmt::format("{} {}s", spoiler(number, true), noun) : counted(number, noun);
}

LegendRamp ramp_of_scores(const Ranking& ranking, const Theme& theme, const LegendScope& scope) {
  LegendRamp ramp = {"Score of each entry, round the floor",
                     colours_along([&](float rank) { return theme.score_colour(rank); }),
                     {}};
  for (const float rank : {0.0F, 0.5F, 1.0F})
    ramp.ticks.push_back(spoiler(ranking.score_at(rank), scope.hides_answers));
  return ramp;
}

LegendRamp ramp_of_time(const beams::Arrivals& arrivals, const Theme& theme) {
  const std::uint32_t last = arrivals.last_step();
  return {
      "Step at which light first came",
      colours_along([&](float rank) { return theme.time_colour(rank); }),
      {"1", with_commas(arrivals.step_that_energizes(arrivals.energized_at(last) / 2)), with_commas(last)}};
}

std::string words_for_loop(const beams::MainLoop& loop, Size floor, const LegendScope& scope) {
  if (loop.loop_count() == 0) return "No light goes round a loop on this floor.";
  return fmt::format("{} of {} entries reach{} the main loop, which lights {}.",
                     with_commas(loop.reaching_entries()), with_commas(beams::entry_count(floor)),
                     loop.reaching_entries() == 1 ? "es" : "", spoiler_count(loop.score(), "tile", scope));
}

std::string words_for_entry(const BeamsView& beams, beams::Entry entry, const LegendScope& scope) {
  const beams::MainLoop& loop = beams.loop->main;
  const beams::Arrivals& run = beams.run->arrivals();
  const std::uint32_t score =
      entry == run.entry() ? run.energized_at(run.last_step()) : beams.ranking->scores().of(entry);
  const bool is_best = beams.ranking && beams.ranking->rank_of(entry) == 1;
  const char* const end = is_best ? ". No entry beats that." : ".";
  if (loop.is_reached_from(entry))
    return fmt::format("{} adds {}{}", name_of(entry), spoiler(score - loop.score(), scope.hides_answers),
                       end);
  return fmt::format("{} {}lights {}{}", name_of(entry), loop.loop_count() > 0 ? "misses it and " : "",
                     spoiler_count(score, "tile", scope), end);
}

Legend legend_of_loop(const BeamsView& beams, const Theme& theme, const LegendScope& scope) {
  const beams::MainLoop& loop = beams.loop->main;
  const BeamsRun& subject = beams.preview && beams.ranking ? *beams.preview : *beams.run;
  const beams::Entry entry = subject.arrivals().entry();
  Legend legend = {words_for_loop(loop, beams.floor.size(), scope) + ' ' +
                   words_for_entry(beams, entry, scope)};
  const BeamPainter painter(beams, theme);
  const LegendKey own_key = {
      Symbol::line, painter.colour_of_own(subject),
      (loop.is_reached_from(entry) ? "Added on the way from " : "Light from ") + name_of(entry)};
  if (loop.loop_count() == 0) {
    legend.keys = {own_key};
  } else if (loop.is_reached_from(beams.run->arrivals().entry())) {
    legend.keys = {{Symbol::line, theme.loop,
                    beams.preview ? "Main loop, lit from " + name_of(beams.run->arrivals().entry())
                                  : "Main loop, where light circles"},
                   {Symbol::line, theme.beyond_loop, "Also lit by the loop"},
                   own_key};
  } else {
    legend.keys = {{Symbol::line, colour_of_dark_loop(theme), "Main loop, not reached"}, own_key};
  }
  if (shows_joins(beams, scope.cell))
    legend.keys.push_back({Symbol::dot, theme.added, "Where it meets the loop's light"});
  if (scope.has_scores && shows_loop_in_strip(beams))
    legend.keys.insert(legend.keys.end(),
                       {{Symbol::mark, theme.loop, "Edge: entry that reaches the loop"},
                        {Symbol::mark, theme.added, "Edge: how much that entry adds"},
                        {Symbol::mark, theme.score_colour(0.25F), "Edge: entry that misses the loop"}});
  if (beams.sweeping && beams.preview)
    legend.keys.push_back(
        {Symbol::line, behind_preview(painter.colour_of_own(*beams.run), theme), "The best so far"});
  return legend;
}

Legend legend_of(const BeamsView& beams, const Theme& theme, const LegendScope& scope) {
  if (!beams.run) return {};
  Legend legend = {"Mirrors turn the light, and splitters fork it."};
  if (beams.loop) {
    legend = legend_of_loop(beams, theme, scope);
  } else if (beams.colouring == Colouring::time) {
    legend.ramps.push_back(ramp_of_time(beams.run->arrivals(), theme));
  } else {
    legend.keys.push_back({Symbol::line, theme.light, "Light"});
  }
  if (scope.has_scores && beams.ranking && beams.ranking->score_at(0) < beams.ranking->best() &&
      !shows_loop_in_strip(beams))
    legend.ramps.push_back(ramp_of_scores(*beams.ranking, theme, scope));
  if (scope.cell >= smallest_close_cell)
    legend.keys.push_back({Symbol::ring, theme.text, "Beam ends: light has been here"});
  return legend;
}

Legend legend_of_ages(int memory, const Theme& theme) {
  const std::vector<std::string> ticks = {"just now", fmt::format("{}+ steps ago", memory)};
  return {"New lights are hot, old ones are calm, and those that go out leave a trail.",
          {{"Came on", colours_along([&](float age) { return colour_of_lit(age, theme); }), ticks},
           {"Went off", colours_along([&](float age) { return colour_of_trail(age, theme); }), ticks}}};
}

Legend legend_of_corners(const LightsView& lights, const Theme& theme, const LegendScope& scope) {
  const std::uint64_t put_out = lights.shading.put_out;
  const std::uint64_t lit = lights.now->population() + put_out - lights.shading.without_corners->population();
  return {fmt::format("Compared with Part 1, the stuck corners have turned {} on and {} off.",
                      spoiler_count(lit, "light", scope), spoiler(put_out, scope.hides_answers)),
          {},
          {{Symbol::dot, theme.stuck, "On only with stuck corners"},
           {Symbol::ring, theme.put_out, "On only without them"},
           {Symbol::dot, colour_of_unchanged(theme), "On either way"}}};
}

Legend legend_of(const LightsView& lights, const Theme& theme, const LegendScope& scope) {
  if (lights.shading.without_corners) return legend_of_corners(lights, theme, scope);
  Legend legend = {"Each light comes on or goes off by how many of its eight neighbours are on.",
                   {},
                   {{Symbol::dot, theme.light, "On"}}};
  if (lights.shading.ages) legend = legend_of_ages(lights.shading.ages->memory(), theme);
  // Blocks of lights have no trails.
  if (lights.shading.ages && scope.cell < 1) legend.ramps.pop_back();
  if (!lights.stuck.empty()) legend.keys.push_back({Symbol::diamond, theme.stuck, "Stuck on"});
  return legend;
}

}  // namespace

std::string spoiler(std::uint64_t number, bool is_hidden) { return is_hidden ? "••••" : with_commas(number); }

Shape LegendKey::shape(Vec centre, double scale) const {
  Shape shape = circle(centre, 4.5 * scale, {colour, 1});
  if (symbol == Symbol::line)
    shape = line(centre - Vec(6 * scale, 0), centre + Vec(6 * scale, 0), 3 * scale, shape.colour);
  if (symbol == Symbol::mark)
    shape = rectangle({centre - Vec(2.5, 5) * scale, centre + Vec(2.5, 5) * scale}, shape.colour);
  if (symbol == Symbol::frame) shape = {centre, Vec(5 * scale), shape.colour};
  if (symbol == Symbol::ring || symbol == Symbol::frame) shape.stroke = 1.6 * scale;
  if (symbol == Symbol::diamond) shape = {centre, Vec(4 * scale), shape.colour, 0, glm::normalize(Vec(1))};
  return shape;
}

Legend legend_of(const View& view, const Theme& theme, const LegendScope& scope) {
  return std::visit([&](const auto& grid) { return legend_of(grid, theme, scope); }, view.grid);
}

}  // namespace gridlight::scene
