// Controls to type into.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/geometry.hpp"

namespace gridlight::ui {

/// A label, and room for a field that fills the rest of the row.
void field_label(std::string_view label);

/// Shows `value`, and returns what was typed once that is confirmed or left.
std::optional<std::string> text_field(const std::string& name, std::string_view value, const char* hint = "");
/// For a longer text, which follows each key. Says whether Enter was pressed.
bool line_field(const std::string& name, std::string& line, const std::string& hint);
std::optional<std::uint64_t> number_field(const std::string& name, std::uint64_t value, std::uint64_t least,
                                          std::uint64_t most);

/// Fields for a grid's width and height.
void size_fields(const std::string& name, Size& size);

}  // namespace gridlight::ui
