#pragma once

#include <string_view>

#include "formats/rows.hpp"

namespace gridlight::formats {

/// The rows of one grid are all joined by the same code, such as `", "` or `\n`. This throws at a row that is
/// joined by other code or is commented out, since it then belongs to something else.
void check_joints(std::string_view text, const FoundRows& found);

}  // namespace gridlight::formats
