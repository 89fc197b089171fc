// Limits on text that adds no cells. They keep an endless pipe from being read up to the limit on all text.
#pragma once

#include <cstddef>

#include "base/error.hpp"

namespace gridlight::formats {

constexpr std::size_t max_other_bytes = std::size_t{16} << 20;
constexpr std::size_t max_white_bytes = std::size_t{1} << 20;
constexpr std::size_t max_comment_lines = 1'000'000;
constexpr std::size_t max_repeated_places = 1'000'000;

inline Error too_much_other_text() { return Error("the text beside the cells is past the limit of 16 MiB"); }

}  // namespace gridlight::formats
