#pragma once

#include <span>
#include <string>

#include "workbench/brush.hpp"

namespace gridlight::ui {

struct Tool {
  std::string label;
  std::string hint;
  workbench::Brush brush;
  workbench::Brush second_brush;  ///< on the right button
};

std::span<const Tool> tools_for(Kind kind);

}  // namespace gridlight::ui
