#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/fields.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

using Content = ExportForm::Content;

Export export_of(const ExportForm& form) {
  Export picture = form.shown.final_frame;
  picture::Options& options = picture.options;
  options.medium = form.is_film() ? form.film : picture::Medium::png;
  if (const std::string_view title = trim(form.title); !title.empty() && form.margin && form.caption)
    options.title = title;
  options.cell = form.cell;
  options.margin = form.margin;
  options.caption = form.caption;
  options.strip = form.strip;
  options.sweep = form.content == Content::sweep;
  if (form.is_film()) options.seconds = form.seconds;
  if (form.megabytes) options.max_bytes = static_cast<std::uint64_t>(*form.megabytes * 1e6);
  if (form.content == Content::this_step) {
    options.step = form.shown.step;
    options.sweep = form.shown.is_sweep;
  }
  if (form.is_zoomed) {
    options.region = form.shown.region;
    options.cell = form.cell.value_or(form.shown.cell);
    if (!form.cell) options.scale = form.shown.scale;
  }
  return picture;
}

/// A number that may be left empty.
void optional_field(const std::string& label, std::optional<double>& value, double least, double most,
                    const char* hint) {
  field_label(label);
  const auto typed = text_field(label, value ? fmt::format("{:g}", *value) : "", hint);
  if (!typed) return;
  std::string_view digits = trim(*typed);
  const double number = take_real(digits).value_or(0);
  value = number > 0 ? std::optional(std::clamp(number, least, most)) : std::nullopt;
}

/// One of the two rows of contents: `first` and those that follow it.
void draw_contents(ExportForm& form, Content first, std::span<const std::string> labels) {
  std::size_t chosen = static_cast<std::size_t>(form.content) - static_cast<std::size_t>(first);
  if (segments(labels, chosen)) form.content = static_cast<Content>(static_cast<std::size_t>(first) + chosen);
}

void draw_choices(ExportForm& form, bool is_floor) {
  const std::array<std::string, 4> labels = {"Final frame", "This step", "The run", "The sweep"};
  field_label("Still");
  draw_contents(form, Content::final_frame, std::span(labels).first(2));
  field_label("Film");
  draw_contents(form, Content::run, std::span(labels).subspan(2, is_floor ? 2 : 1));
  ImGui::BeginDisabled(!form.is_film());
  field_label("Film as");
  std::size_t is_mp4 = form.film == picture::Medium::mp4 ? 1 : 0;
  if (segments(std::array<std::string, 2>{"GIF", "MP4"}, is_mp4))
    form.film = is_mp4 != 0 ? picture::Medium::mp4 : picture::Medium::gif;
  optional_field("Seconds", form.seconds, 0.1, 600, "automatic");
  ImGui::EndDisabled();
  optional_field("Cell, px", form.cell, 0.01, 4096, "automatic");
  optional_field("Max, MB", form.megabytes, 0.001, 1e6, "no limit");
  ImGui::BeginDisabled(!form.margin || !form.caption);
  field_label("Title");
  line_field("Title", form.title, "automatic");
  ImGui::EndDisabled();
  checkbox("As zoomed in the window", form.is_zoomed);
  checkbox("Margin", form.margin);
  ImGui::BeginDisabled(!form.margin);
  checkbox("Caption", form.caption);
  if (is_floor) checkbox("Strip of scores", form.strip);
  ImGui::EndDisabled();
}

void draw_preview(const ExportForm& form, const App& app) {
  if (const auto& error = app.exporter.preview_error())
    return text(workbench::error_notice(*error).text, Font::regular, theme().danger);
  if (form.texture == 0) return caption("Drawing…");
  const scene::Vec room = to_vec(ImGui::GetContentRegionAvail()) - scene::Vec(0, px(26));
  const scene::Vec whole = scene::to_vec(form.size);
  const scene::Vec size =
      glm::max(glm::floor(whole * std::min(room.x / whole.x, room.y / whole.y)), scene::Vec(1));
  ImGui::SetCursorPos(to_imgui(glm::floor((room - size) / 2.0)));
  ImGui::Image(texture_id(form.texture), to_imgui(size));
  name_item("Preview");
  const std::string facts =
      fmt::format("{} × {} pixels{}", with_commas(form.size.width), with_commas(form.size.height),
                  form.frames > 1 ? ", " + counted(form.frames, "frame") : "");
  ImGui::SetCursorPosX(
      std::floor((static_cast<float>(room.x) - 0.88F * ImGui::CalcTextSize(facts.c_str()).x) / 2));
  caption(facts);
}

}  // namespace

void open_export_dialog(App& app) {
  workbench::Playback& playback = app.bench.playback();
  playback.pause();
  const scene::Rect in_sight = app.framing.cells_in_sight();
  const scene::Rect grid = scene::Rect::of(Box::at({}, size_of(app.bench.puzzle())));
  const BeamsBench* const beams = app.bench.as<BeamsBench>();
  app.dialog = ExportForm({app.final_frame(), playback.step(), beams != nullptr && beams->is_sweeping(),
                           has_part2(app.bench.puzzle()) ? in_sight.clipped_to(grid) : in_sight,
                           app.framing.projection.cell, app.framing.scale});
}

bool draw_export_dialog(App& app, ExportForm& form, render::Renderer& renderer) {
  if (const auto preview = app.exporter.take_preview()) {
    form.texture = renderer.show(preview->image);
    form.size = preview->size;
    form.frames = preview->frames;
  }

  text("Export a picture", Font::bold);
  const float height = std::min(px(410), ImGui::GetIO().DisplaySize.y - px(128));
  ImGui::BeginChild("choices", {px(270), height});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(6)});
  draw_choices(form, std::holds_alternative<scene::BeamsSource>(form.shown.final_frame.source));
  ImGui::PopStyleVar();
  ImGui::EndChild();
  ImGui::SameLine(0, px(18));
  ImGui::BeginChild("preview", {0, height});
  draw_preview(form, app);
  ImGui::EndChild();

  const Export picture = export_of(form);
  if (form.previewed != picture.options) {
    form.previewed = picture.options;
    app.notices.attempt([&] { app.exporter.preview(picture); });
  }
  const auto choice = dialog_buttons(app, std::array<std::string, 2>{"Export…", "Cancel"});
  // The preview says what is wrong, and the choices are not lost.
  if (choice == 0 && app.exporter.preview_error()) return true;
  if (choice == 0) app.export_picture(picture);
  return !choice;
}

}  // namespace gridlight::ui
