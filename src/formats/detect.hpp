#pragma once

#include <string_view>

#include "base/job.hpp"
#include "formats/format.hpp"

namespace gridlight::formats {

std::string_view without_byte_order_mark(std::string_view text);

/// From the content alone. What is in no Life format is taken for a plain grid.
Format detect_format(std::string_view text, const Job& job);

/// Whether a line starts like `x = 3, y = 3`.
bool is_rle_header(std::string_view line);

/// Whether a line could be a part of an RLE's runs, and of no other format.
bool is_rle_runs(std::string_view line);

}  // namespace gridlight::formats
