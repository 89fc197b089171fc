#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "puzzle/puzzle.hpp"

namespace gridlight::check {

/// The number that a program's output labels with the part, or else its last. Timings do not count.
std::optional<std::int64_t> read_printed_answer(std::string_view output, Part part);

}  // namespace gridlight::check
