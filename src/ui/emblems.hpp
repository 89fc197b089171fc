#pragma once

#include "puzzle/puzzle.hpp"
#include "scene/camera.hpp"

namespace gridlight::ui {

/// A small square picture that stands for a puzzle: a beam that is split and turned, or a glider.
void draw_emblem(Kind kind, const scene::Rect& place);

}  // namespace gridlight::ui
