// Names what is wrong with a plain grid that cannot be read.
#pragma once

#include <optional>
#include <span>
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

Error no_grid_error(std::string_view text);

/// For rows that make no grid. `widths` counts their cells.
[[noreturn]] void throw_damage(std::string_view text, const FoundRows& found,
                               std::span<const std::size_t> widths, std::optional<Kind> kind);

/// Throws if the line above or below the rows is a damaged row, and no title.
void check_lines_beside(std::string_view text, const FoundRows& found, std::size_t width);

}  // namespace gridlight::formats
