#pragma once

#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "workbench/origin.hpp"

namespace gridlight::workbench {

/// A grid of data/examples, built into the program.
struct Example {
  std::string name;
  std::string_view text;
  Kind kind;
};

const std::vector<Example>& examples();

bool is_example(const Origin& origin);

/// What the window plays when it is given no file.
Example first_example();

}  // namespace gridlight::workbench
