#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <variant>

#include "beams/entry.hpp"
#include "beams/floor.hpp"
#include "lights/setup.hpp"

namespace gridlight {

using Puzzle = std::variant<beams::Floor, lights::Setup>;

enum class Kind { beams, lights };
enum class Part { one = 1, two = 2 };

constexpr std::array<Kind, 2> all_kinds = {Kind::beams, Kind::lights};

/// What is asked about a puzzle. It is no part of the grid, and is not saved with it.
struct Question {
  beams::Entry entry = {};    ///< beams: where Part 1 enters
  std::uint64_t steps = 100;  ///< lights

  bool operator==(const Question&) const = default;
};

/// For std::visit, with a lambda for each kind.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

std::string_view name_of(Kind kind);
Kind kind_of(const Puzzle& puzzle);
Size size_of(const Puzzle& puzzle);
std::int64_t max_cells(Kind kind);
bool has_part2(const Puzzle& puzzle);

Puzzle blank_puzzle(Kind kind, Size size);

/// Cut or padded at the right and the bottom.
Puzzle resized(const Puzzle& puzzle, Size size);

/// The setup of a part: Part 2 has its corners stuck.
lights::Setup setup_for(const lights::Setup& setup, Part part);

/// How a part, as asked here, differs from the puzzle's own: "4 steps, wrapping edges". Empty if it does not.
std::string departures(const Puzzle& puzzle, const Question& question, Part part);

/// Throws if the question cannot be asked of this puzzle.
void validate(const Puzzle& puzzle, const Question& question);

}  // namespace gridlight
