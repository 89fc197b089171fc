#include "scene/source.hpp"

namespace gridlight::scene {

Source source_of(const Puzzle& puzzle, const Question& question, Part part, Colouring colouring) {
  return std::visit(
      Overloaded{
          [&](const beams::Floor& floor) -> Source {
            return BeamsSource{{.floor = floor, .entry = question.entry, .colouring = colouring}, part};
          },
          [&](const lights::Setup& setup) -> Source {
            return LightsSubject{setup, question.steps, part, colouring};
          }},
      puzzle);
}

Size size_of(const Source& source) {
  return std::visit(Overloaded{[](const BeamsSource& beams) { return beams.subject.floor.size(); },
                               [](const LightsSubject& lights) { return lights.setup.board.size(); }},
                    source);
}

}  // namespace gridlight::scene
