#include "scene/colouring.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace gridlight::scene {

std::string_view name_of(Colouring colouring) {
  constexpr std::array<std::string_view, 5> names = {"time", "loop", "age", "corners", "plain"};
  return names[static_cast<std::size_t>(colouring)];
}

std::array<Colouring, 3> colourings_of(Kind kind) {
  using enum Colouring;
  return kind == Kind::beams ? std::array{time, loop, plain} : std::array{age, corners, plain};
}

Colouring colouring_named(std::string_view name, Kind kind) {
  const auto all = colourings_of(kind);
  for (const Colouring colouring : all)
    if (name_of(colouring) == name) return colouring;
  throw Error(fmt::format("{} have no colouring '{}'; use {}, {} or {}", name_of(kind), printable(name, 40),
                          name_of(all[0]), name_of(all[1]), name_of(all[2])));
}

}  // namespace gridlight::scene
