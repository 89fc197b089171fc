#include <cmath>

#include "puzzle/generate.hpp"
#include "ui/fields.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {

NewGridForm::NewGridForm(Kind puzzle, std::uint64_t first_seed)
    : kind(puzzle),
      size(default_size(kind)),
      percent(std::lround(100 * default_density(kind))),
      seed(first_seed) {}

void open_new_grid_dialog(App& app) {
  app.dialog = NewGridForm(kind_of(app.bench.puzzle()), app.forms.last_seed + 1);
}

bool draw_new_grid_dialog(App& app, NewGridForm& form) {
  text("New grid", Font::bold);
  field_label("Puzzle");
  if (auto kind = static_cast<std::size_t>(form.kind);
      segments(std::array<std::string, 2>{"Beams", "Lights"}, kind)) {
    const std::size_t is_random = form.is_random;
    form = {all_kinds[kind], form.seed};
    form.is_random = is_random;
  }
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
  if (choice != 0 && app.field_key != SDLK_RETURN) return !choice;
  app.forms.last_seed = form.seed;
  app.opener.open_new(form.kind, form.size, form.seed,
                      form.is_random == 0 ? 0 : static_cast<double>(form.percent) / 100);
  if (form.is_random == 0) app.show_tab(Tab::edit);
  return false;
}

}  // namespace gridlight::ui
