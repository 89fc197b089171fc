// The parts of the window, each in a file of its name. They read the App, and change it through its methods.
#pragma once

#include "render/renderer.hpp"
#include "scene/camera.hpp"
#include "ui/app.hpp"

namespace gridlight::ui {

void draw_menu_bar(App& app, const scene::Rect& place);
void draw_timeline(App& app, const scene::Rect& place);
void draw_side_panel(App& app, const scene::Rect& place);

/// The first screen, which stands in for the side panel.
void draw_welcome(App& app, const scene::Rect& place);
float welcome_width();
void draw_activity(const workbench::Activity& activity);

/// Over the bottom of `place`.
void draw_notice(App& app, const scene::Rect& place);

// The side panel's tabs.
void draw_run_tab(App& app, BeamsBench& bench);
void draw_run_tab(App& app, LightsBench& bench);
// The colouring, and what its colours stand for.
void draw_colouring_choice(App& app);
void draw_legend(App& app);
void draw_edit_tab(App& app);
void draw_check_tab(App& app);
// What the Check tab has found out.
void draw_program_result(App& app);
void draw_checker_result(App& app);
/// In the top left corner of `place`, while a failing grid is shown.
void draw_way_back(App& app, const scene::Rect& place);

void draw_prompt(App& app);
void draw_dialog(App& app, render::Renderer& renderer);
void open_new_grid_dialog(App& app);
void open_export_dialog(App& app);
// These say whether the dialog is to stay open.
bool draw_keys_dialog(const App& app);
bool draw_new_grid_dialog(App& app, NewGridForm& form);
bool draw_export_dialog(App& app, ExportForm& form, render::Renderer& renderer);

/// The buttons that end a dialog, at its right. Escape chooses the last, and Enter the first unless a control
/// has the focus.
std::optional<std::size_t> dialog_buttons(const App& app, std::span<const std::string> labels);

}  // namespace gridlight::ui
