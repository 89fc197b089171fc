#pragma once

#include <memory>
#include <optional>

#include "check/finding.hpp"
#include "scene/view.hpp"

namespace gridlight::scene {

/// Where a user's debug output differs from the right grid.
struct Mismatch {
  std::uint64_t step = 0;
  std::optional<Point> first;
  Difference cells;
};

/// What a check shows on the grid: at most one of these.
struct CheckMarks {
  std::shared_ptr<const Mismatch> mismatch = {};
  std::shared_ptr<const check::Finding> fault = {};  ///< whose faulty run is played against the right one

  bool operator==(const CheckMarks&) const = default;
};

}  // namespace gridlight::scene
