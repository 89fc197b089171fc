#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "ui/commands.hpp"
#include "ui/fields.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

using scene::Rect;
using scene::Vec;

/// A count over the run, by the share of the run that has passed.
struct Series {
  std::function<double(double)> at;
  double peak;
  scene::Colour colour;
  std::string label = {};
};

std::uint64_t step_at(double share, std::uint64_t last) {
  return share >= 1
             ? last
             : static_cast<std::uint64_t>(std::round(std::max(share, 0.0) * static_cast<double>(last)));
}

/// What the timeline shows of a run.
struct Course {
  std::vector<Series> series;  ///< the one that is being played comes last
  std::string count;           ///< at the step that is shown
  std::optional<lights::Cycle> cycle = {};
  bool has_legend = false;
};

Course course_of(const App& app, const BeamsBench& bench) {
  const std::uint64_t last = bench.player().playback().last_step();
  const beams::Arrivals* const arrivals = bench.arrivals();
  if (arrivals == nullptr) return {};
  if (!bench.is_sweeping()) {
    const auto energized = [=](double share) { return arrivals->energized_at(step_at(share, last)); };
    return {{{energized, static_cast<double>(energized(1)), theme().light}},
            app.spoiler(arrivals->energized_at(bench.player().moment().step)) + " energized" +
                (bench.shown_part() ? "" : " from " + name_of(bench.entry()))};
  }
  const beams::Scores& scores = bench.ranking()->scores();
  const auto score = [&scores, last](double share) {
    return scores.of(beams::entry_at_turn(static_cast<int>(step_at(share, last)), scores.floor));
  };
  const auto& tried = bench.player().frame().tried;
  const beams::Entry entry = (tried ? tried->arrivals() : *arrivals).entry();
  return {{{score, static_cast<double>(bench.ranking()->best()), theme().highlight}},
          fmt::format("{} scores {}", name_of(entry), app.spoiler(scores.of(entry)))};
}

Course course_of(const App& app, const LightsBench& bench) {
  Course course;
  course.has_legend = bench.setup().has_corners();
  if (const auto& lights = bench.player().frame().lights)
    course.count = app.spoiler(lights->population()) +
                   (bench.player().subject().check.fault ? " on with the mistake" : " on");
  const std::uint64_t last = bench.player().playback().last_step();
  // The timeline goes on past the curves while it shows debug output of a later step.
  const double stretch =
      static_cast<double>(last) / static_cast<double>(std::max<std::uint64_t>(bench.question().steps, 1));
  for (const Part part : {Part::one, Part::two}) {
    const auto& answer = bench.solution().of(part);
    if (answer && part == bench.shown_part()) course.cycle = answer->cycle;
    if (!answer || !answer->curve) continue;
    const auto& curve = answer->curve;
    const auto sample = [&samples = curve->samples, stretch](double share) {
      if (share * stretch > 1) return 0.0;
      const double place = share * stretch * static_cast<double>(samples.size() - 1);
      const std::size_t before = std::min(static_cast<std::size_t>(place), samples.size() - 2);
      return std::lerp(static_cast<double>(samples[before]), static_cast<double>(samples[before + 1]),
                       place - static_cast<double>(before));
    };
    course.series.insert(
        part == bench.shown_part() ? course.series.end() : course.series.begin(),
        {sample, static_cast<double>(curve->peak), part == Part::one ? theme().light : theme().stuck,
         fmt::format("Part {}", static_cast<int>(part))});
  }
  return course;
}

void draw_series(const Series& series, double top, const Rect& plot, double played, bool is_main) {
  ImDrawList& paint = *ImGui::GetWindowDrawList();
  const int points = std::max(static_cast<int>(plot.size().x / px(2)), 1);
  std::vector<ImVec2> line;
  for (int i = 0; i <= points; ++i) {
    const double share = 1.0 * i / points;
    line.push_back(to_imgui(Vec(std::round(plot.min.x + share * plot.size().x),
                                plot.max.y - series.at(share) / top * (plot.size().y - px(3)))));
    if (is_main && i > 0)
      paint.AddRectFilled({line[i - 1].x, line[i].y}, {line[i].x, static_cast<float>(plot.max.y)},
                          packed(series.colour, share <= played ? 0.28F : 0.08F));
  }
  paint.AddPolyline(line.data(), static_cast<int>(line.size()), packed(series.colour, is_main ? 1 : 0.55F), 0,
                    px(3) / 2);
}

/// Beside the plot, where it hides no curve. The one that is being played has a thick line.
void draw_legend(const std::vector<Series>& all, const Rect& place) {
  for (const Series& series : all) {
    const auto row =
        std::ranges::count_if(all, [&](const Series& other) { return other.label < series.label; });
    const Vec start = place.min + Vec(px(10), px(2) + static_cast<double>(row) * px(17));
    const float half = px(&series == &all.back() ? 2 : 1);
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(start + Vec(0, px(8) - half)),
                                              to_imgui(start + Vec(px(12), px(8) + half)),
                                              packed(series.colour));
    ImGui::SetCursorScreenPos(to_imgui(start + Vec(px(17), 0)));
    text(series.label, Font::small, series.colour);
  }
}

/// On a plate, since a curve may run just there.
void draw_cycle_label(const lights::Cycle& cycle, double x, const Rect& plot) {
  push_font(Font::small);
  const std::string label = fmt::format("settles, period {}", with_commas(cycle.period));
  const Vec size = to_vec(ImGui::CalcTextSize(label.c_str())) + Vec(px(10), px(2));
  const double left = x + px(4) + size.x < plot.max.x ? x + px(4) : x - px(4) - size.x;
  const Vec corner = glm::round(Vec(left, plot.centre().y - size.y / 2));
  ImDrawList& paint = *ImGui::GetWindowDrawList();
  paint.AddRectFilled(to_imgui(corner), to_imgui(corner + size), packed(theme().control), px(4));
  paint.AddText(to_imgui(corner + Vec(px(5), px(1))), packed(theme().text), label.c_str());
  ImGui::PopFont();
}

void draw_plot(workbench::Playback& playback, const Course& course) {
  const Vec corner = to_vec(ImGui::GetCursorScreenPos());
  const Vec legend = {course.has_legend ? px(72) : 0, 0};
  const Rect plot = {corner, corner + glm::max(to_vec(ImGui::GetContentRegionAvail()) - legend, Vec(1))};
  ImGui::InvisibleButton("plot", to_imgui(plot.size()));
  name_item("Timeline");
  const auto last = static_cast<double>(std::max<std::uint64_t>(playback.last_step(), 1));
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    const std::uint64_t pointed =
        step_at((ImGui::GetIO().MousePos.x - plot.min.x) / (plot.size().x - 1), playback.last_step());
    floating_note([&] { text("Step " + with_commas(pointed), Font::small); });
    if (ImGui::IsItemActive()) playback.seek(pointed);
  }

  ImDrawList& paint = *ImGui::GetWindowDrawList();
  const auto mark = [&](double step, scene::Colour colour, float width) {
    const Vec top = {std::round(plot.min.x + step / last * (plot.size().x - width)), plot.min.y};
    paint.AddRectFilled(to_imgui(top), to_imgui(Vec(top.x + width, plot.max.y)), packed(colour));
  };
  paint.AddRectFilled(to_imgui(plot.min), to_imgui(plot.max), packed(theme().background), px(4));
  const double now = static_cast<double>(playback.step()) + playback.fraction();
  const std::vector<Series>& all = course.series;
  double top = 1;
  for (const Series& series : all) top = std::max(top, series.peak);
  for (const Series& series : all) draw_series(series, top, plot, now / last, &series == &all.back());

  if (course.cycle) {
    const auto settles = static_cast<double>(course.cycle->step);
    mark(settles, theme().muted, 1);
    draw_cycle_label(*course.cycle, plot.min.x + settles / last * plot.size().x, plot);
  }
  mark(now, theme().text, px(2));
  if (course.has_legend) draw_legend(all, {{plot.max.x, plot.min.y}, plot.max + legend});
}

/// Text beside the last item, if it fits before `limit`.
void text_if_room(const std::string& words, scene::Colour colour, float limit) {
  ImGui::SameLine(0, px(10));
  if (ImGui::GetCursorPosX() + ImGui::CalcTextSize(words.c_str()).x < limit)
    return text(words, Font::regular, colour);
  ImGui::Dummy({0, 0});
}

void draw_controls(App& app, const std::string& count) {
  workbench::Playback& playback = app.bench.playback();
  const std::array<std::pair<const char*, CommandId>, 6> buttons = {
      {{icon::first, CommandId::first_step},
       {icon::back, CommandId::step_back},
       {playback.is_playing() ? icon::pause : icon::play, CommandId::play_or_pause},
       {icon::forward, CommandId::step_on},
       {icon::last, CommandId::last_step},
       {icon::restart, CommandId::restart}}};
  for (const auto& [glyph, id] : buttons) {
    command_button(glyph, id, app);
    ImGui::SameLine(0, 0);
  }

  const float speed_width = px(132);
  const float speed_start = ImGui::GetWindowWidth() - px(10) - speed_width;
  const std::string last = in_short(playback.last_step());
  ImGui::SameLine(0, px(8));
  const float widest =
      std::max(ImGui::CalcTextSize(last.c_str()).x, ImGui::CalcTextSize(in_short(playback.step()).c_str()).x);
  ImGui::SetNextItemWidth(std::min(std::max(widest + px(26), px(54)), speed_start - ImGui::GetCursorPosX()));
  if (const auto step = number_field("Step", playback.step(), 0, workbench::Playback::end))
    playback.seek(*step);
  tooltip("Type a step to go there");
  text_if_room("of " + last, theme().muted, speed_start);
  text_if_room(count, theme().text, speed_start);

  ImGui::SameLine(speed_start);
  command_button(icon::minus, CommandId::slower, app);
  const double speed = workbench::speeds[playback.speed_index()];
  const std::string label =
      std::isinf(speed) ? "Fastest" : with_commas(static_cast<std::uint64_t>(speed)) + "/s";
  ImGui::SameLine(speed_start + std::floor((speed_width - ImGui::CalcTextSize(label.c_str()).x) / 2));
  text(label, Font::regular, theme().muted);
  tooltip("Steps a second");
  ImGui::SameLine(speed_start + speed_width - ImGui::GetFrameHeight() - px(2));
  command_button(icon::plus, CommandId::faster, app);
}

}  // namespace

void draw_timeline(App& app, const Rect& place) {
  begin_region("timeline", place, {px(10), px(5)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(4)});
  const Course course = app.bench.visit([&](const auto& bench) { return course_of(app, bench); });
  draw_controls(app, course.count);
  draw_plot(app.bench.playback(), course);
  ImGui::PopStyleVar();
  ImGui::End();
}

}  // namespace gridlight::ui
