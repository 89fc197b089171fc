#include "check/catalogue.hpp"

namespace gridlight::check {

std::vector<Mistake> mistakes_of(Kind kind, Part part) {
  std::vector<Mistake> mistakes = kind == Kind::beams ? beam_mistakes() : light_mistakes();
  std::erase_if(mistakes, [&](const Mistake& mistake) { return mistake.part2_only && part == Part::one; });
  mistakes.push_back(
      {"other-part",
       "It is the answer to the other part",
       "This result is right, but for the part that was not asked. "
       "Look at which of your results you copied, and at any switch between the parts.",
       {{OtherPart{}, {kind == Kind::beams ? ".-.\n...\n" : "....\n.##.\n.##.\n....\n", part}}}});
  return mistakes;
}

}  // namespace gridlight::check
