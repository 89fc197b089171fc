#pragma once

#include <imgui.h>

#include "scene/theme.hpp"

namespace gridlight::ui {

/// Sets every colour and measure of ImGui, so that none of its own shows.
void apply_style(const scene::Theme& theme, float scale);

/// Of the style in force.
const scene::Theme& theme();

/// A measure at a scale of 100%, in whole pixels at the scale in force.
float px(float measure);

inline ImVec4 to_imgui(scene::Colour colour, float alpha = 1) {
  return {colour.r, colour.g, colour.b, alpha};
}
inline ImU32 packed(scene::Colour colour, float alpha = 1) {
  return ImGui::GetColorU32(to_imgui(colour, alpha));
}

}  // namespace gridlight::ui
