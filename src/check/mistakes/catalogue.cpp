#include "check/mistakes/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gridlight::check {
namespace {

using enum beams::Side;

std::vector<Mistake> in_part(Part part, std::vector<Mistake> mistakes) {
  std::erase_if(mistakes, [&](const Mistake& mistake) { return mistake.only_in == other_than(part); });
  mistakes.push_back({"other-part",
                      "It is the answer to the other part",
                      "This result is right, but for the part that was not asked. "
                      "Look at which of your results you copied, and at any switch between the parts.",
                      {{OtherPart{}}}});
  return mistakes;
}

}  // namespace

const std::vector<Mistake>& mistakes_of(Kind kind, Part part) {
  static const std::array of_beams = {in_part(Part::one, beam_mistakes()),
                                      in_part(Part::two, beam_mistakes())};
  static const std::array of_lights = {in_part(Part::one, light_mistakes()),
                                       in_part(Part::two, light_mistakes())};
  return (kind == Kind::beams ? of_beams : of_lights)[part == Part::one ? 0 : 1];
}

bool Sides::has(beams::Side side) const { return std::ranges::count(sides, side) > 0; }

std::string Sides::name() const {
  if (sides.size() == beams::all_sides.size()) return "every side";
  std::string words;
  for (const beams::Side side : sides)
    words += fmt::format("{}the {}", words.empty() ? "" : " and ", name_of(side));
  return words;
}

Box Sides::rest_of(Size size) const {
  const auto lost = [&](beams::Side side) { return has(side) ? 1 : 0; };
  return {lost(left), lost(top), size.width - lost(right), size.height - lost(bottom)};
}

std::vector<Sides> all_sets_of_sides() {
  std::vector<Sides> sets;
  for (unsigned bits = 1; bits < 16; ++bits) {
    Sides& set = sets.emplace_back();
    for (std::size_t i = 0; i < beams::all_sides.size(); ++i)
      if ((bits >> i & 1) != 0) set.sides.push_back(beams::all_sides[i]);
  }
  std::ranges::stable_sort(sets, {}, [](const Sides& set) { return set.sides.size(); });
  return sets;
}

std::vector<Sides> likely_sets_of_sides() {
  return {{{top}},         {{bottom}},      {{left}},
          {{right}},       {{top, left}},   {{bottom, right}},
          {{top, bottom}}, {{left, right}}, {{top, bottom, left, right}}};
}

std::string winding_floor(int side) {
  std::string grid;
  const std::string between(side - 2, '.');
  for (int y = 0; y < side; ++y) {
    const char mirror = y % 2 == 0 ? '\\' : '/';
    grid += fmt::format("{}{}{}\n", y == 0 ? '.' : mirror, between, mirror);
  }
  return grid;
}

}  // namespace gridlight::check
