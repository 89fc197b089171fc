// Names what is wrong with a plain grid that cannot be read.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "formats/rows.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight::formats {

/// An error at the character that `part`, a piece of `text`, starts with.
Error error_at(std::string_view text, std::string_view part, const std::string& message);

/// The first character of `text`, in quotes and safe to print.
std::string quoted_character(std::string_view text);

/// Throws unless the rows are one whole grid, and returns its kind.
Kind check_rows(std::string_view text, const FoundRows& found, std::optional<Kind> kind, const Job& job);

}  // namespace gridlight::formats
