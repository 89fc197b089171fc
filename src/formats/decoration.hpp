#pragma once

#include "formats/rows.hpp"

namespace gridlight::formats {

/// Throws if an edge of rows that lie in other text may be a margin, a comment, a border or a ruled line.
void check_for_decoration(std::string_view text, const FoundRows& found);

}  // namespace gridlight::formats
