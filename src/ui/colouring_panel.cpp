#include <glm/geometric.hpp>

#include "base/text.hpp"
#include "scene/legend.hpp"
#include "ui/fields.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

using scene::Vec;

void draw_ramp(const scene::LegendRamp& ramp) {
  caption(ramp.title);
  const Vec corner = to_vec(ImGui::GetCursorScreenPos());
  const double width = ImGui::GetContentRegionAvail().x;
  const auto at = [&](double share, float down) {
    return to_imgui(glm::round(corner + Vec(share * width, down)));
  };
  const auto count = static_cast<double>(ramp.colours.size());
  for (int i = 0; i < std::ssize(ramp.colours); ++i)
    ImGui::GetWindowDrawList()->AddRectFilled(at(i / count, 0), at((i + 1) / count, px(6)),
                                              packed(ramp.colours[i]));

  push_font(Font::small);
  for (int i = 0; i < std::ssize(ramp.ticks); ++i) {
    const double share = i / static_cast<double>(ramp.ticks.size() - 1);
    const double text_width = ImGui::CalcTextSize(ramp.ticks[i].c_str()).x + 1;
    ImGui::SetCursorScreenPos(at(share * (1 - text_width / width), px(8)));
    caption(ramp.ticks[i]);
  }
  ImGui::PopFont();
  ImGui::Dummy({0, px(1)});
}

void draw_key(const scene::LegendKey& key) {
  const scene::Shape shape =
      key.shape(to_vec(ImGui::GetCursorScreenPos()) + Vec(px(8), px(8)), px(100) / 100);
  const ImVec2 corner = to_imgui(shape.centre - shape.half_size);
  const ImVec2 end = to_imgui(shape.centre + shape.half_size);
  const auto radius = static_cast<float>(shape.radius);
  ImDrawList& paint = *ImGui::GetWindowDrawList();
  if (key.symbol == scene::LegendKey::Symbol::diamond) {
    paint.AddNgonFilled(to_imgui(shape.centre), static_cast<float>(glm::length(shape.half_size)),
                        packed(key.colour), 4);
  } else if (shape.stroke > 0) {
    paint.AddRect(corner, end, packed(key.colour), radius, 0, static_cast<float>(shape.stroke));
  } else {
    paint.AddRectFilled(corner, end, packed(key.colour), radius);
  }
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(24));
  caption(key.text);
}

}  // namespace

void draw_colouring_choice(App& app) {
  const auto colourings = scene::colourings_of(kind_of(app.bench.puzzle()));
  std::array<std::string, 3> labels;
  for (std::size_t i = 0; i < labels.size(); ++i) labels[i] = capitalised(name_of(colourings[i]));
  auto chosen =
      static_cast<std::size_t>(std::ranges::find(colourings, app.bench.colouring()) - colourings.begin());
  field_label("Colour");
  if (segments(labels, chosen)) app.notices.attempt([&] { app.bench.set_colouring(colourings[chosen]); });
}

void draw_legend(App& app) {
  const scene::View view = app.bench.view();
  const scene::Legend legend =
      legend_of(view, theme(), {.cell = app.framing.projection.cell, .hides_answers = app.hides_answers()});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});
  const float top = ImGui::GetCursorPosY();
  text(view.difference ? "The grid is plain while it shows the marks of a check." : legend.sentence,
       Font::small);
  // This sentence changes with the entry, and the keys below it are to hold still.
  if (app.bench.colouring() == scene::Colouring::loop)
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), top + px(48)));
  ImGui::Dummy({0, px(1)});
  for (const scene::LegendRamp& ramp : legend.ramps) draw_ramp(ramp);
  for (const scene::LegendKey& key : legend.keys) draw_key(key);
  ImGui::Dummy({0, px(2)});
  ImGui::PopStyleVar();
}

}  // namespace gridlight::ui
