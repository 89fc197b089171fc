#pragma once

#include <string>
#include <string_view>

namespace gridlight::check {

/// The line of a crashed program's output that says what went wrong, safe to print. Empty if it said nothing.
std::string error_line(std::string_view output);

bool is_failed_assertion(std::string_view line);

/// Whether that line says that calls were nested too deeply.
bool is_stack_overflow(std::string_view line);

}  // namespace gridlight::check
