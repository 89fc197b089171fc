#pragma once

#include <string>
#include <string_view>

namespace gridlight::check {

/// `text` without the escape sequences by which programs colour it or clear the screen.
std::string without_colours(std::string_view text);

}  // namespace gridlight::check
