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

Error no_grid_error(std::string_view text);

/// For rows that make no grid.
[[noreturn]] void throw_damage(std::string_view text, const FoundRows& found, std::optional<Kind> kind,
                               const Job& job);

/// Throws if what lies round good rows shows that they are not the whole grid, or not the only one.
void check_surroundings(std::string_view text, const FoundRows& found, std::optional<Kind> kind,
                        const Job& job);

}  // namespace gridlight::formats
