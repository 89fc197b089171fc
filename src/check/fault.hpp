// The ways in which a faulty rule can depart from the right one. Every default is the right rule.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <variant>

#include "base/error.hpp"

namespace gridlight::check {

/// In which order beams move. It matters only to a rule that stops beams wrongly.
struct Order {
  enum class Walk { breadth_first, depth_first, beam_by_beam };

  Walk walk = Walk::breadth_first;
  bool down_first = false;  ///< of the two beams that leave a splitter
  bool right_first = false;
};

struct BeamFault {
  enum class Visited { by_heading, by_axis, by_tile };
  enum class Joined { never, row_first, column_first };
  enum class Kept { nothing, visited, energized };
  static constexpr std::uint32_t no_limit = std::numeric_limits<std::uint32_t>::max();

  bool ignores_first_tile = false;
  bool swaps_mirrors = false;
  bool wraps_negative = false;
  Visited visited = Visited::by_heading;
  Joined joined = Joined::never;  ///< whether the count keys tiles by their digits run together
  bool joins_visited = false;     ///< whether the visited set does too
  bool counts_headings = false;
  bool counts_start = false;
  bool counts_exits = false;
  std::uint32_t most_ticks = no_limit;
  std::uint32_t most_idle_ticks = no_limit;
  std::array<bool, 4> skips_side = {};  ///< in the order of beams::all_sides
  Kept kept = Kept::nothing;            ///< from one entry to the next
  Order order = {};
};

struct LightFault {
  enum class Border { dead, wrap, open, wraps_negative, rows_run_on };
  enum class Corners { stuck, late, frozen, only_at_start, only_at_end, before_each_step };

  bool in_place = false;
  bool counts_itself = false;
  std::optional<Border> border = {};  ///< in place of the setup's edges
  int extra_steps = 0;
  Corners corners = Corners::stuck;
  bool continues_from_part1 = false;
};

/// The right rule, for the part that was not asked.
struct OtherPart {};

using Fault = std::variant<OtherPart, BeamFault, LightFault>;

/// A faulty run has used up its allowance of work.
class TooLong : public Error {
 public:
  TooLong() : Error("the faulty run would take too long; try fewer steps or a smaller grid") {}
};

}  // namespace gridlight::check
