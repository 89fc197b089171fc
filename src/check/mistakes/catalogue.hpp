// The known mistakes. Each is one entry in beam_mistakes.cpp or light_mistakes.cpp.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "check/mistakes/fault.hpp"

namespace gridlight::check {

/// One way to make a mistake.
struct Variant {
  Fault fault;
  std::string name = {};     ///< its parameters, in words
  std::string example = {};  ///< a grid that shows it, if a small random one would not
};

struct Mistake {
  std::string_view id;
  std::string_view title;
  std::string_view explanation;   ///< two sentences: what goes wrong, and where to look
  std::vector<Variant> variants;  ///< of those that fit, the first is reported
  std::optional<Part> only_in = {};
};

std::vector<Mistake> beam_mistakes();
std::vector<Mistake> light_mistakes();

/// All that can be made in one part of a puzzle.
const std::vector<Mistake>& mistakes_of(Kind kind, Part part);

/// Some of a grid's four sides.
struct Sides {
  std::vector<beams::Side> sides;

  bool has(beams::Side side) const;
  /// "the top and the left".
  std::string name() const;
  /// The cells that are not on these sides.
  Box rest_of(Size size) const;
};

/// Every set of one to four sides, the smallest first.
std::vector<Sides> all_sets_of_sides();

/// Those that one slip can affect: each side, two that mirror each other or share a bound, and all.
std::vector<Sides> likely_sets_of_sides();

/// One beam winds through every tile of a square floor, and never meets itself.
std::string winding_floor(int side);

}  // namespace gridlight::check
