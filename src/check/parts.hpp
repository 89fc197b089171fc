#pragma once

#include <array>
#include <string>

#include "puzzle/puzzle.hpp"

namespace gridlight::check {

constexpr std::array<Part, 2> both_parts = {Part::one, Part::two};

constexpr Part other_than(Part part) { return part == Part::one ? Part::two : Part::one; }

/// "Part 1".
inline std::string name_of(Part part) { return part == Part::one ? "Part 1" : "Part 2"; }

template <class Value>
struct ByPart {
  std::array<Value, 2> values = {};

  Value& operator[](Part part) { return values[part == Part::one ? 0 : 1]; }
  const Value& operator[](Part part) const { return values[part == Part::one ? 0 : 1]; }
};

}  // namespace gridlight::check
