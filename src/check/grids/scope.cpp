#include "check/grids/scope.hpp"

namespace gridlight::check {

bool Scope::keeps_size() const {
  const auto* setup = std::get_if<lights::Setup>(&input);
  return is_size_built_in || (setup != nullptr ? !setup->stuck.empty() : question.entry != beams::Entry{});
}

Size Scope::size_for(int side) const {
  const Size size = size_of(input);
  if (keeps_size()) return size;
  return {side + (size.width > size.height ? 1 : 0), side + (size.height > size.width ? 1 : 0)};
}

Puzzle Scope::blank(Size size) const {
  if (const auto* setup = std::get_if<lights::Setup>(&input))
    return lights::Setup{BitGrid(size), setup->rule, setup->edges, setup->stuck};
  beams::Floor floor(size);
  if (keeps_first_tile) floor.set({}, std::get<beams::Floor>(input).at({}));
  return floor;
}

bool Scope::allows(const Puzzle& grid) const {
  if (grid == input) return true;
  const Size size = size_of(grid);
  const auto* floor = std::get_if<beams::Floor>(&grid);
  // On anything smaller, right programs trip over cases that no input has.
  const int least_side = floor != nullptr ? 2 : 3;
  const int side = std::min(size.width, size.height);
  const auto shape_of = [](Size of) { return of.width <=> of.height; };
  if (size != size_of(input) &&
      (keeps_size() || side < least_side || shape_of(size) != shape_of(size_of(input))))
    return false;
  return floor == nullptr || !keeps_first_tile || floor->at({}) == std::get<beams::Floor>(input).at({});
}

}  // namespace gridlight::check
