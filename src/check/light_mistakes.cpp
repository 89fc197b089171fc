#include "check/catalogue.hpp"

namespace gridlight::check {

std::vector<Mistake> light_mistakes() {
  using Border = LightFault::Border;
  using Corners = LightFault::Corners;
  const Tiny top_row = {"###.\n....\n....\n....\n"};
  const Tiny diagonal = {"#..\n.#.\n..#\n"};
  // Every mistake of Part 2 gives a different answer on this board.
  const Tiny cornered = {"###.\n....\n...#\n....\n", Part::two, 2};

  return {
      {"in-place",
       "Lights change one by one",
       "Each light sees neighbours that have already changed in the same step. "
       "Look at whether you write into the board that you read, or into a shallow copy of it.",
       {{LightFault{.in_place = true}, {"...\n###\n...\n"}}}},
      {"edges-wrap",
       "The edges wrap round",
       "Lights on an edge count those on the opposite edge as neighbours. "
       "Look for a remainder in your neighbour lookup: beyond the board everything is off.",
       {{LightFault{.border = Border::wrap}, top_row}}},
      {"negative-index-wraps",
       "A negative index reads the far side",
       "The top row and the left column see the bottom and the right, as index -1 does in Python. "
       "Look at your bounds test: catching an index error is not enough.",
       {{LightFault{.border = Border::wraps_negative}, {"....\n....\n....\n###.\n"}}}},
      {"rows-run-on",
       "Each row runs on into the next",
       "In a flat array, the last light of a row becomes a neighbour of the first light of the next. "
       "Look at your bounds test: it must check the column, not only the index.",
       {{LightFault{.border = Border::rows_run_on}, {"...#\n...#\n...#\n....\n"}}}},
      {"no-edges",
       "Lights spread beyond the board",
       "Lights are born outside the board, and are counted there. "
       "Look at where you add to your set of lights, and leave out those beyond the edges.",
       {{LightFault{.border = Border::open}, top_row}}},
      {"counts-itself",
       "A light is its own neighbour",
       "A light that is on counts itself, and so sees one neighbour too many. "
       "Look at your loop over the offsets, which must skip 0,0.",
       {{LightFault{.counts_itself = true}, {"....\n.##.\n.##.\n....\n"}}}},
      {"one-step-more",
       "One step too many",
       "The lights are counted one step later than asked. "
       "Look at the bounds of your loop over the steps, which may include both ends.",
       {{LightFault{.extra_steps = 1}, diagonal}}},
      {"one-step-fewer",
       "One step too few",
       "The lights are counted one step earlier than asked. "
       "Look at the bounds of your loop, and at which of your two boards you count.",
       {{LightFault{.extra_steps = -1}, diagonal}}},
      {"corners-late",
       "The corners are lit too late",
       "The corners are turned on after each step, but not before the first. "
       "Look at where you read the input, and turn them on there too.",
       {{LightFault{.corners = Corners::late}, cornered}},
       true},
      {"corners-frozen",
       "The corners keep their state from the input",
       "The corners never change, so one that is off in the input stays off. "
       "Look at where you read the input, and turn all four on there.",
       {{LightFault{.corners = Corners::frozen}, cornered}},
       true},
      {"corners-only-at-start",
       "The corners are lit only at the start",
       "The corners start on, but then follow the rule like any other light. "
       "Look at your step, which must turn them on again each time.",
       {{LightFault{.corners = Corners::only_at_start}, cornered}},
       true},
      {"corners-only-at-end",
       "The corners are lit only at the end",
       "The corners are turned on just for the count, so their neighbours never see them stuck. "
       "Look at your loop: they must be on before the first step and after every one.",
       {{LightFault{.corners = Corners::only_at_end}, cornered}},
       true},
      {"corners-not-after-last",
       "The corners are not lit after the last step",
       "The corners are turned on before each step, so the last step can turn them off. "
       "Look at the end of your loop, and turn them on once more before you count.",
       {{LightFault{.corners = Corners::before_each_step}, cornered}},
       true},
      {"continues-from-part-1",
       "Part 2 starts where Part 1 ended",
       "Part 2 runs on the board that Part 1 left behind. "
       "Look at whether Part 1 changes the input, and read it again or copy every row.",
       {{LightFault{.continues_from_part1 = true}, cornered}},
       true},
  };
}

}  // namespace gridlight::check
