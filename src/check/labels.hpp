#pragma once

#include <optional>
#include <string_view>

#include "puzzle/puzzle.hpp"

namespace gridlight::check {

/// Removes a part's name from the front of `text`, which is in lower case: "part 1", "part_two", "p2", "part
/// a".
std::optional<Part> take_label(std::string_view& text);

/// The first such name in a line of any case.
std::optional<Part> label_in(std::string_view line);

}  // namespace gridlight::check
