#pragma once

#include <array>
#include <string_view>

#include "puzzle/puzzle.hpp"

namespace gridlight::scene {

/// What the colours of a grid stand for.
enum class Colouring {
  time,     ///< when light first came
  loop,     ///< what a beam is to the main loop
  age,      ///< how long ago a light changed
  corners,  ///< what the stuck corners have changed
  plain,
};

std::string_view name_of(Colouring colouring);

/// The default comes first.
std::array<Colouring, 3> colourings_of(Kind kind);

/// Throws if that puzzle has none of that name.
Colouring colouring_named(std::string_view name, Kind kind);

}  // namespace gridlight::scene
