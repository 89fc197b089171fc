// The words round a picture's grid. Heights are at a scale of 1.
#pragma once

#include "picture/film.hpp"
#include "scene/legend.hpp"

namespace gridlight::picture {

constexpr double title_height = 28;
constexpr double footer_height = 106;
constexpr double narrowest_footer = 690;

/// Why it cannot be a title: it is too long, or the font cannot show it.
std::optional<std::string> objection_to_title(const std::string& title);

void add_title(const std::string& title, const scene::Rect& place, double scale, scene::Scene& scene);

/// The numbers of the shot, above its legend.
void add_footer(const Shot& shot, const scene::Legend& legend, const scene::Rect& place, double scale,
                scene::Scene& scene);

}  // namespace gridlight::picture
