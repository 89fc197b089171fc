#include <cmath>

#include "puzzle/generate.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridlight::ui {
namespace {

struct Form {
  std::size_t kind = 0;
  Size size;
  std::size_t is_random = 0;
  std::uint64_t percent = 0;
  std::uint64_t seed = 0;

  void start_for(Kind wanted) {
    kind = static_cast<std::size_t>(wanted);
    size = default_size(wanted);
    percent = std::lround(100 * default_density(wanted));
  }
};

}  // namespace

void draw_new_grid_dialog(App& app) {
  static Form form;
  if (ImGui::IsWindowAppearing()) {
    form.start_for(app.bench.kind());
    form.is_random = 0;
    ++form.seed;
  }
  text("New grid", Font::bold);
  field_label("Puzzle");
  if (segments(std::array<std::string, 2>{"Beams", "Lights"}, form.kind))
    form.start_for(all_kinds[form.kind]);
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
