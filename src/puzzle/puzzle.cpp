#include "puzzle/puzzle.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace gridlight {

std::string_view name_of(Kind kind) { return kind == Kind::beams ? "beams" : "lights"; }

Kind kind_of(const Puzzle& puzzle) {
  return std::holds_alternative<beams::Floor>(puzzle) ? Kind::beams : Kind::lights;
}

Size size_of(const Puzzle& puzzle) {
  return std::visit(Overloaded{[](const beams::Floor& floor) { return floor.size(); },
                               [](const lights::Setup& setup) { return setup.board.size(); }},
                    puzzle);
}

std::int64_t max_cells(Kind kind) { return kind == Kind::beams ? max_tiles : max_lights; }

bool has_part2(const Puzzle& puzzle) {
  const auto* setup = std::get_if<lights::Setup>(&puzzle);
  return setup == nullptr || setup->has_corners();
}

Puzzle blank_puzzle(Kind kind, Size size) {
  if (kind == Kind::beams) return beams::Floor(size);
  return lights::Setup{BitGrid(size)};
}

Puzzle resized(const Puzzle& puzzle, Size size) {
  if (const auto* floor = std::get_if<beams::Floor>(&puzzle)) return floor->resized(size);
  lights::Setup setup = std::get<lights::Setup>(puzzle);
  setup.board = setup.board.resized(size);
  std::erase_if(setup.stuck, [&](Point light) { return !size.contains(light); });
  return setup;
}

lights::Setup setup_for(const lights::Setup& setup, Part part) {
  return part == Part::two ? lights::with_stuck_corners(setup) : setup;
}

std::string departures(const Puzzle& puzzle, const Question& question, Part part) {
  const auto* setup = std::get_if<lights::Setup>(&puzzle);
  if (setup == nullptr)
    return part == Part::one && question.entry != Question{}.entry ? "entry " + name_of(question.entry) : "";
  std::vector<std::string> all;
  if (question.steps != Question{}.steps)
    all.push_back(in_short(question.steps) + (question.steps == 1 ? " step" : " steps"));
  if (setup->rule != lights::Rule{}) all.push_back(name_of(setup->rule));
  if (setup->edges != lights::Edges::dead)
    all.emplace_back(setup->edges == lights::Edges::wrap ? "wrapping edges" : "open edges");
  if (!setup->stuck.empty()) all.push_back(counted(setup->stuck.size(), "stuck light"));
  return fmt::format("{}", fmt::join(all, ", "));
}

void validate(const Puzzle& puzzle, const Question& question) {
  if (const auto* setup = std::get_if<lights::Setup>(&puzzle)) return setup->validate();
  const beams::Entry entry = question.entry;
  if (!beams::fits(entry, size_of(puzzle)))
    throw Error(fmt::format("this floor has no entry {}; that side goes from 0 to {}", name_of(entry),
                            beams::entries_on(entry.side, size_of(puzzle)) - 1));
}

}  // namespace gridlight
