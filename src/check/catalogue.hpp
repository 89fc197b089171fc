// The known mistakes. Each is one entry in beam_mistakes.cpp or light_mistakes.cpp.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "check/fault.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight::check {

/// A small puzzle on which a faulty rule gives a wrong answer.
struct Tiny {
  Tiny(std::string_view rows, Part asked = Part::one, std::uint64_t count = 1)
      : grid(rows), part(asked), steps(count) {}

  std::string grid;
  Part part;
  std::uint64_t steps;  ///< lights
};

/// One way to make a mistake.
struct Variant {
  Fault fault;
  Tiny tiny;
  std::string name = {};
};

struct Mistake {
  std::string_view id;
  std::string_view title;
  std::string_view explanation;   ///< two sentences: what goes wrong, and where to look
  std::vector<Variant> variants;  ///< the first that fits is reported
  bool part2_only = false;
};

std::vector<Mistake> beam_mistakes();
std::vector<Mistake> light_mistakes();

/// All that can be made in one part of a puzzle.
std::vector<Mistake> mistakes_of(Kind kind, Part part);

}  // namespace gridlight::check
