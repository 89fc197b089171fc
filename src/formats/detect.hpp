#pragma once

#include <string_view>

#include "formats/format.hpp"

namespace gridlight::formats {

/// From the content alone. What is in no Life format is taken for a plain grid.
Format detect_format(std::string_view text);

/// Whether a line starts like `x = 3, y = 3`.
bool is_rle_header(std::string_view line);

}  // namespace gridlight::formats
