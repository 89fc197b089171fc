#pragma once

#include <optional>
#include <string_view>

#include "formats/read.hpp"

namespace gridlight::formats {

/// Reads a plain grid that is not clean: repairs what has one meaning, and refuses the rest.
Loaded read_plain_grid(std::string_view text, std::optional<Kind> kind, const Job& job);

/// Throws if `text` holds a zero byte or is not UTF-8.
void require_text(std::string_view text, const Job& job);

}  // namespace gridlight::formats
