#include <cmath>

#include "puzzle/generate.hpp"
#include "ui/fields.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

void start_for(Kind kind, NewGridForm& form) {
  form.kind = static_cast<std::size_t>(kind);
  form.size = default_size(kind);
  form.percent = std::lround(100 * default_density(kind));
}

}  // namespace

void draw_new_grid_dialog(App& app) {
  NewGridForm& form = app.forms.new_grid;
  if (ImGui::IsWindowAppearing()) {
    start_for(app.bench.kind(), form);
    form.is_random = 0;
    ++form.seed;
  }
  text("New grid", Font::bold);
  field_label("Puzzle");
  if (segments(std::array<std::string, 2>{"Beams", "Lights"}, form.kind))
    start_for(all_kinds[form.kind], form);
  size_fields("New", form.size);
  field_label("Cells");
  segments(std::array<std::string, 2>{"Blank", "Random"}, form.is_random);
  ImGui::BeginDisabled(form.is_random == 0);
  field_label("Filled, %");
  form.percent = number_field("Filled", form.percent, 0, 100).value_or(form.percent);
  field_label("Seed");
  form.seed = number_field("Seed", form.seed, 0, ~std::uint64_t{0}).value_or(form.seed);
  ImGui::EndDisabled();

  const auto choice = dialog_buttons(app, std::array<std::string, 2>{"Create", "Cancel"});
  if (choice) app.dialog = Dialog::none;
  if (choice != 0) return;
  app.files.open_new(all_kinds[form.kind], form.size, form.seed,
                     form.is_random == 0 ? 0 : static_cast<double>(form.percent) / 100);
  if (form.is_random == 0) app.tab = Tab::edit;
}

}  // namespace gridlight::ui
