#include "base/limits.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace gridlight {

Size checked_size(std::int64_t width, std::int64_t height, std::int64_t max_cells) {
  if (width < 1 || height < 1) throw Error("a grid needs at least one row and one column");
  if (width > max_side || height > max_side)
    throw Error(fmt::format("the grid is {} than the limit of {} cells a side",
                            width > max_side ? "wider" : "taller", with_commas(max_side)));
  if (width * height > max_cells)
    throw Error(fmt::format("a grid of {} x {} is past the limit of {} cells", with_commas(width),
                            with_commas(height), with_commas(max_cells)));
  return {static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace gridlight
